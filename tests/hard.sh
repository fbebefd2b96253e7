#!/usr/bin/env bash
# hard.sh [OPTION...]: how many of the wrong solutions in tests/hard/ `check` catches at its defaults,
# or with these options. ONLY is a pattern for the problems, SEEDS the number of seeds, and LEAST the
# share in a hundred that will do. A finding must be valid.
set -uo pipefail

referee=$(realpath "${REFEREE:-build/referee}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
caught=0 runs=0

field() { grep -oP "\"$1\": (\"\K[^\"]*|\K[^\",}]*)" "$scratch/result"; }

for folder in tests/hard/*; do
    [[ $folder =~ ${ONLY:-} ]] || continue
    printf '%-16s' "${folder##*/}"
    for seed in $(seq "${SEEDS:-5}"); do
        "$referee" check "$folder"/input.format "$folder"/wrong.* --oracle "$folder"/right.* \
            --seed "$seed" --fresh --out "$scratch" --json "$@" >"$scratch/result"
        if (($? == 1)); then
            "$referee" validate "$folder"/input.format "$(field input_file)" >/dev/null || exit
            caught=$((caught + 1))
        fi
        runs=$((runs + 1))
        printf ' %4s %4.1f s' "$(field verdict)" "$(field search_seconds)"
    done
    echo
done
echo "$caught of $runs caught"
((runs > 0 && 100 * caught >= ${LEAST:-85} * runs))
