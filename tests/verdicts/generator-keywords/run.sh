# shellcheck shell=sh
# What: The generator passes an argument by name: random.shuffle(x=a).
# Right: A right solution gets status 0, and a wrong one status 1.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py right.c --oracle brute.py --seed 1 --time 2 --fresh
[ "$status" = 0 ] || fail "the right solution does not pass"
check gen.py wrong.c --oracle brute.py --seed 1 --time 2 --fresh
[ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "the wrong answer is not found"
