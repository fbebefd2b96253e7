# shellcheck shell=sh
# What: The wrong solution takes 1.5 s on every input, so each step of shrinking is slow.
# Right: The failure is reported (status 1), and shrink_seconds is at most 20.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle brute.c --seed 1 --time 8
[ "$status" = 1 ] || fail "the wrong answer is not found"
seconds=$(key shrink_seconds)
[ "$seconds" = none ] || awk "BEGIN { exit !($seconds <= 20) }" || fail "shrinking takes $seconds s"
