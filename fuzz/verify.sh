#!/usr/bin/env bash
# verify.sh TARGET...: half a second of each check, and a line on each. Only a failure says more.
set -uo pipefail
source fuzz/sanitizers.sh

# Prints the number of boards.
compare() {
    local report try
    for ((try = 0; try < tries; try++)); do
        if report=$("${launch[@]}" "$1" compare "$game" --time 0.5 --out "${FINDINGS:-findings}" 2>&1); then
            sed -n 's/^Compared: \([0-9,]*\) .*/\1/p' <<<"$report" | tr -d ,
            return
        fi
        grep -qE '^(Compared|SUMMARY):' <<<"$report" && break
    done
    printf '%-10s %-18s FAILED: %s\n%s\n' compare "$game" "$1" "$report" >&2
    ((try < tries)) || explain_failed_start >&2
    return 1
}

for game in mine hex; do
    plain=$(compare build/referee) && sanitized=$(compare build/libfuzzer/referee) || exit 1
    printf '%-10s %-18s %10d boards, and %d with sanitizers, nothing found\n' compare "$game" "$plain" "$sanitized"
done
# libFuzzer runs every seed first, so AFL++ need not spend its time on timing them.
AFL_NO_STARTUP_CALIBRATION=1 exec fuzz/run.sh 0.5 'libfuzzer afl' "$@"
