# shellcheck shell=sh
# What: The generator reads its seed from standard input.
# Right: The wrong solution gets status 1 and WA.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle brute.c --seed 1 --time 3
[ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "the wrong answer is not found"
