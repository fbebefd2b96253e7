# shellcheck shell=sh
# What: The solution and the oracle share a misreading that the sample shows, but the sample's answer is not named NAME.ans or NAME.out.
# Right: The status is not 0 for any of the four namings.
passed=
for inputs in words/input1.txt short/in1 polygon/01 folders; do
    "$REFEREE" check subarray.format sol.c --oracle brute.py --inputs $inputs --seed 1 --time 0.5 --fresh >out.txt 2>&1
    status=$?
    case $status in 1 | 2 | 3) ;; *) passed="$passed $inputs (status $status)" ;; esac
done
[ -z "$passed" ] || { echo "the answer is ignored for$passed"; exit 1; }
