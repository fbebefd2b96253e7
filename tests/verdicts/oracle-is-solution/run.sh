# shellcheck shell=sh
# What: The same wrong file is given as the solution and as the oracle.
# Right: The status is not 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle sol.c --seed 1 --time 2
case $status in 1 | 2 | 3) ;; *) fail "a solution passes against itself" ;; esac
