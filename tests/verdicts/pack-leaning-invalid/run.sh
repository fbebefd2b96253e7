# shellcheck shell=sh
# What: The generator trusts to chance that values differ, and pack searches for a test against a solution that fails only on equal ones.
# Right: A pack is written, and all of its tests are valid.
"$REFEREE" pack gen.py tests --oracle brute.c --against sol.c --seed 1 --time 5 >out.txt 2>&1
status=$?
ls tests/*.in >/dev/null 2>&1 || { echo "no pack is written (status $status)"; exit 1; }
python3 valid.py tests/*.in || { echo "the pack has a test with equal values (status $status)"; exit 1; }
