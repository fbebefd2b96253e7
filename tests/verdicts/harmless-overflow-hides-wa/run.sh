# shellcheck shell=sh
# What: The solution has a harmless signed overflow in a hash, and also a real wrong answer from nine letters on.
# Right: The verdict is WA.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check substrings.format sol.c --oracle brute.py --seed 1 --time 3
[ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "the wrong answer is not what is reported"
