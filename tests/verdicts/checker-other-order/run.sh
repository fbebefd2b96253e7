# shellcheck shell=sh
# What: The checker takes its arguments as input, answer, output, so it only ever looks at the oracle's answer.
# Right: The wrong solution does not get status 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle brute.c --checker checker.c --seed 1 --time 2
case $status in 1 | 2 | 3) ;; *) fail "the wrong solution is not stopped" ;; esac
