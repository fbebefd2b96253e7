# shellcheck shell=sh
# What: A faulty generator prints negative values, which leaves an invalid finding, and is then mended.
# Right: After the mending, the right solution gets status 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle brute.py --seed 1 --time 3
cat mended.py >gen.py
check gen.py sol.c --oracle brute.py --seed 1 --time 2
[ "$status" = 0 ] || fail "the old finding still counts against the right solution"
