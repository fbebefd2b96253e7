# shellcheck shell=sh
# What: The test a.in lies beside a.out, which is the compiled solution and not an answer.
# Right: The right solution gets status 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

cc -w sol.c -o a.out || { echo "cc cannot build a.out"; exit 1; }
check sum.format sol.c --oracle brute.py --inputs a.in --seed 1 --time 1
[ "$status" = 0 ] || fail "a.out is taken as the answer"
