# shellcheck shell=sh
# What: The generator trusts to chance that values up to 10^9 differ, and the right solution relies on their differing.
# Right: The solution is not blamed: the status is 0 or 3.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle brute.c --seed 1 --time 5
case $status in 0 | 3) ;; *) fail "the right solution is blamed" ;; esac
