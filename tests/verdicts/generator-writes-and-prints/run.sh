# shellcheck shell=sh
# What: The generator writes the input to in.txt and prints "test 7 done".
# Right: The wrong solution does not get status 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle brute.c --seed 1 --time 2
case $status in 1 | 2 | 3) ;; *) fail "the message is taken as the input" ;; esac
