# shellcheck shell=sh
# What: The Python oracle works in a thread, which throws from n = 3 on; its exit status stays 0.
# Right: The oracle is blamed with status 3, and its error is shown.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check sum.format sol.py --oracle brute.py --seed 1 --time 3
[ "$status" = 3 ] && [ "$(key blamed)" = oracle ] || fail "the oracle is not blamed"
grep -q NameError out.json || fail "the NameError is not shown"
