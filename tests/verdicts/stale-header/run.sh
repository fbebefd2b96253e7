# shellcheck shell=sh
# What: A second source, named in CFLAGS, includes a header that is edited between two runs.
# Right: The second run sees the edit, which makes the answer wrong.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

export CFLAGS=add.c
sleep 2 # a file that is brand new may be kept out of the cache
check sum.format sol.c --inputs samples --time 0
[ "$status" = 0 ] || fail "the right solution does not pass before the edit"
echo '#define MOD 97' >mod.h
check sum.format sol.c --inputs samples --time 0
[ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "the second run does not see the edit"
