# shellcheck shell=sh
# What: The generator has only 100 outputs, and on one of them the solution writes out of bounds without harm.
# Right: The sanitizer finds it (status 1) with each of eight seeds.
missed=
for seed in 1 2 3 4 5 6 7 8; do
    "$REFEREE" check gen.c sol.c --oracle brute.c --seed $seed --time 3 --fresh >out.txt 2>&1
    status=$?
    [ "$status" = 1 ] || missed="$missed $seed (status $status)"
done
[ -z "$missed" ] || { echo "the write out of bounds is missed with seed$missed"; exit 1; }
