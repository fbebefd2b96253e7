# shellcheck shell=sh
# What: The Python checker rejects a wrong output with assert.
# Right: The wrong solution gets status 1 and WA.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle brute.c --checker checker.py --seed 1 --time 2
[ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "the failed assert is not taken as a rejection"
