# shellcheck shell=sh
# What: A checker gives a wrong output a partial score as testlib's _pc(0) and _pc(50) do.
# Right: The wrong solution gets status 1 with either checker.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

for checker in pc0.c pc50.c; do
    check gen.py sol.c --oracle brute.c --checker $checker --seed 1 --time 2 --fresh
    [ "$status" = 1 ] || fail "$checker: a partial score is not held against the solution"
done
