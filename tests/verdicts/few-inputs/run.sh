# shellcheck shell=sh
# What: The solution takes 0.6 s on every input, so time runs out after a few tiny ones, and it is wrong from n = 8 on.
# Right: The status is not 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check teams.format sol.c --oracle brute.c --seed 1 --time 3
case $status in 1 | 2 | 3) ;; *) fail "it passes after $(key inputs) inputs" ;; esac
