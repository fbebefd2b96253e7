# shellcheck shell=sh
# What: The generator was written for Windows, and rand() * rand() overflows here, so it prints negative values.
# Right: The generator is blamed with status 3, and not the right solution.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.c sol.c --oracle brute.py --seed 1 --time 3
[ "$status" = 3 ] && [ "$(key blamed)" = generator ] || fail "the generator is not blamed"
