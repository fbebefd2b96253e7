# shellcheck shell=sh
# What: Any integers may be colours, so no single one can be spoilt. All programs are right.
# Right: Status 0.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

check gen.py sol.py --oracle brute.py --checker check.py --seed 1 --time 3
[ "$status" = 0 ] || fail "a sound checker is doubted"
