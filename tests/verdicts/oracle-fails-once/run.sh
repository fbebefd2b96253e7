# shellcheck shell=sh
# What: The oracle crashes on the one input "1 1", and the solution is wrong from n = 8 on.
# Right: The wrong answer is found (status 1) or there is no verdict (status 3), with each of three seeds.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

for seed in 1 2 3; do
    check sum.format sol.c --oracle brute.c --seed $seed --time 2 --fresh
    case $status in 1 | 3) ;; *) fail "seed $seed: the wrong solution is not stopped" ;; esac
done
