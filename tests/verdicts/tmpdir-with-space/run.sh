# shellcheck shell=sh
# What: TMPDIR has a space in its name, and then a colon.
# Right: As anywhere else, a right solution gets status 0 and a wrong one status 1.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

cc -w gen.c -o gen || { echo "cc cannot build the generator"; exit 1; }
for name in "my files" "c:temp"; do
    mkdir "$name"
    export TMPDIR="$PWD/$name"
    check ./gen right.c --oracle brute.py --seed 1 --time 1 --fresh
    [ "$status" = 0 ] || fail "$name: the right solution does not pass"
    check ./gen wrong.c --oracle brute.py --seed 1 --time 2 --fresh
    [ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "$name: the wrong answer is not found"
done
