# shellcheck shell=sh
# What: Two generators use Windows only for a seed: one GetTickCount from windows.h, the other _ftime.
# Right: The wrong solution gets status 1 and WA with either.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

for gen in tick.cpp ftime.cpp; do
    check $gen sol.c --oracle brute.c --seed 1 --time 3 --fresh
    [ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "$gen: the wrong answer is not found"
done
