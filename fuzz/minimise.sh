#!/usr/bin/env bash
# minimise.sh TARGET...: replaces each target's seeds with the fewest inputs, of those and the
# working corpus, that reach the same edges. Seeds with a name, not a hash, always stay.
set -euo pipefail
shopt -s nullglob
source fuzz/sanitizers.sh

most_kilobytes=2000
status=0
for target in "$@"; do
    seeds=corpus/${target%%_*}/seeds/${target#*_}
    grown=build/fuzzing/corpus/$target merged=build/fuzzing/merged/$target
    fuzzer=("${launch[@]}" "build/libfuzzer/fuzz/$target")
    options=(-timeout=20 -report_slow_units=1000 -artifact_prefix="$merged.crashes/")
    rm -rf "$merged" "$merged.crashes"
    mkdir -p "$merged" "$merged.crashes" "$grown"
    find "$seeds" -type f -regextype egrep ! -regex '.*/[0-9a-f]{40}' -exec cp {} "$merged" \;
    # A merge drops the inputs that fail, and they are the ones worth most.
    if "${fuzzer[@]}" "${options[@]}" -runs=0 "$seeds" "$grown" 2>"$merged.log" &&
        "${fuzzer[@]}" "${options[@]}" -set_cover_merge=1 -use_counters=0 "$merged" "$seeds" "$grown" 2>"$merged.log" &&
        rmdir "$merged.crashes" 2>/dev/null; then
        rm -r "$seeds"
        mv "$merged" "$seeds"
        echo "$target: $(find "$seeds" -type f | wc -l) seeds"
    else
        status=1
        echo "$target: FAILED, so its seeds stay as they are"
        crashes=("$merged.crashes"/*)
        if ((${#crashes[@]} == 0)) || "${fuzzer[@]}" --triage "${FINDINGS:-findings}" "${crashes[@]}"; then
            tail "$merged.log"
            explain_failed_start
        fi
    fi
done

kilobytes=$(du -sk --apparent-size corpus | cut -f1)
echo "corpus/: $kilobytes kB"
((kilobytes < most_kilobytes)) || { echo "that is over the limit of $most_kilobytes kB" >&2 && exit 1; }
exit "$status"
