# shellcheck shell=sh
# What: The oracle has a harmless signed overflow in a hash, and the solution is wrong from eight letters on.
# Right: The wrong answer is found: status 1 and WA.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check substrings.format sol.c --oracle brute.cpp --seed 1 --time 3
[ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "the wrong answer is not found"
