# shellcheck shell=sh
# What: The generator prints one number too few, and the oracle in C does not notice.
# Right: Status 3 from check and from pack, with the cause.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.py --oracle brute.c --seed 1 --time 3
[ "$status" = 3 ] && grep -q 'past the end' out.json || fail "the short input is not named"
"$REFEREE" pack gen.py out --oracle brute.c --seed 1 2>err.txt
[ $? = 3 ] && grep -q 'past the end' err.txt || fail "the short inputs are packed"
