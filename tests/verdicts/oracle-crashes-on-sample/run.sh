# shellcheck shell=sh
# What: The oracle crashes on the sample that is given with --inputs, and the solution is wrong for large values.
# Right: The status is not 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check different.format sol.c --oracle brute.py --inputs samples --seed 1 --time 2
case $status in 1 | 2 | 3) ;; *) fail "the crash on the sample is passed over" ;; esac
