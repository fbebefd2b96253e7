# shellcheck shell=sh
# What: The Python oracle raises NameError from n = 3 on, and the solution is wrong from n = 8 on.
# Right: The oracle is blamed with status 3, and its NameError is shown.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check sum.format sol.c --oracle brute.py --seed 1 --time 3
[ "$status" = 3 ] && [ "$(key blamed)" = oracle ] || fail "the oracle is not blamed"
grep -qi NameError out.json err.txt || fail "the NameError is not shown"
