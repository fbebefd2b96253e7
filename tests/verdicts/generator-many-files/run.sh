# shellcheck shell=sh
# What: One generator writes 1.in, 2.in and 3.in in each run, and another writes data.in with data.ans.
# Right: The wrong solution gets status 1 and WA with either.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

for gen in three.py pair.py; do
    check $gen sol.c --oracle brute.c --seed 1 --time 3 --fresh
    [ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "$gen: the wrong answer is not found"
done
