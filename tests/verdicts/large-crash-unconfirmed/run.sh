# shellcheck shell=sh
# What: The oracle exits 77 on some inputs, and the solution crashes on large ones that have no answer and is also wrong on a few small ones.
# Right: The search goes on past the unconfirmed crash and ends with status 1.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.c sol.c --oracle brute.c --seed 1 --time 60
[ "$status" = 1 ] || fail "the small wrong answer is not reached"
