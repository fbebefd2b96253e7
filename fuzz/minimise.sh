#!/usr/bin/env bash
# minimise.sh TARGET...: replaces each target's seeds with the fewest inputs, of those and the
# working corpus, that reach the same edges. Seeds with a name, not a hash, always stay.
set -euo pipefail

most_kilobytes=2000
for target in "$@"; do
    seeds=corpus/${target%%_*}/seeds/${target#*_}
    merged=build/fuzzing/merged/$target
    rm -rf "$merged"
    mkdir -p "$merged" "build/fuzzing/corpus/$target"
    find "$seeds" -type f -regextype egrep ! -regex '.*/[0-9a-f]{40}' -exec cp {} "$merged" \;
    "build/libfuzzer/fuzz/$target" -set_cover_merge=1 -use_counters=0 -artifact_prefix="$merged.crash-" \
        "$merged" "$seeds" "build/fuzzing/corpus/$target" 2>"$merged.log" ||
        { tail "$merged.log" >&2 && exit 1; }
    rm -r "$seeds"
    mv "$merged" "$seeds"
    echo "$target: $(find "$seeds" -type f | wc -l) seeds"
done

kilobytes=$(du -sk --apparent-size corpus | cut -f1)
echo "corpus/: $kilobytes kB"
((kilobytes < most_kilobytes)) || { echo "that is over the limit of $most_kilobytes kB" >&2 && exit 1; }
