# shellcheck shell=sh
# What: The oracle still has freopen("input.txt") in it, so it reads nothing and always answers 0.
# Right: A right solution never gets status 1, and a wrong one that always prints 0 never gets status 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py right.c --oracle brute.c --seed 1 --time 2 --fresh
case $status in 0 | 2 | 3) ;; *) fail "the right solution is blamed" ;; esac
check gen.py wrong.c --oracle brute.c --seed 1 --time 2 --fresh
case $status in 1 | 2 | 3) ;; *) fail "the wrong solution is not stopped" ;; esac
