# shellcheck shell=sh
# What: A header is included through a macro, and between two runs an edited copy of it is put beside the source, where it is found first.
# Right: The second run sees the edit, which makes the answer wrong.
# shellcheck source=tests/verdicts/common.sh
. ./common.sh

export CFLAGS=-Ilib
sleep 2 # a file that is brand new may be kept out of the cache
check sum.format sol.c --inputs samples --time 0
[ "$status" = 0 ] || fail "the right solution does not pass before the edit"
sed s/1000000007/97/ lib/mod.h >mod.h
check sum.format sol.c --inputs samples --time 0
[ "$status" = 1 ] && [ "$(key verdict)" = WA ] || fail "the second run does not see the edit"
