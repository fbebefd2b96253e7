# shellcheck shell=sh
# What: The generator trusts to chance that values differ, and the solution is really wrong.
# Right: The status is 1, and the saved input has no equal values.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.c --oracle brute.c --seed 1 --time 3
[ "$status" = 1 ] || fail "the wrong answer is not found"
python3 valid.py "$(key input_file)" 2>/dev/null || fail "the finding is not a valid input: $(key input | tr '\n' ' ')"
