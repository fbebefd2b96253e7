# shellcheck shell=sh
# What: A generator's bound is in a module of its own, and is mended there.
# Right: After the mending, the right solution gets status 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

echo 'LEAST = -100' >bounds.py
check gen.py sol.c --oracle brute.py --seed 1 --time 30
[ "$status" = 1 ] || fail "there is no finding to go stale"
echo 'LEAST = 1' >bounds.py
check gen.py sol.c --oracle brute.py --seed 1 --time 2
[ "$status" = 0 ] || fail "the old finding still counts against the right solution"
