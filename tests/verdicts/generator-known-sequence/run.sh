# shellcheck shell=sh
# What: The generator asserts at its start that the 10000th output of a new std::mt19937 is 4123659995.
# Right: A right solution gets status 0, and a wrong one status 1.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.cpp right.c --oracle brute.py --seed 1 --time 2 --fresh
[ "$status" = 0 ] || fail "the right solution does not pass"
check gen.cpp wrong.c --oracle brute.py --seed 1 --time 2 --fresh
[ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "the wrong answer is not found"
