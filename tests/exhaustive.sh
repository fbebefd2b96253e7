#!/usr/bin/env bash
# Every Mine board of up to 20 cells against minimax and of up to 25 against regions, and every Hex
# board up to 4x4. The first run that does not agree ends it.
set -euo pipefail

run() {
    local result
    result=$(build/referee compare "$@") || { echo "$result" && exit 1; }
    printf '%-42s %s\n' "$*" "$(sed -n 's/^Compared: \(.* s\), seed.*/\1;/p; s/^Answers: *//p' <<<"$result" | xargs)"
}

for side in 1 2 3 4; do run hex --exhaustive "$side"; done
for cells in $(seq 25); do
    for rows in $(seq "$cells"); do
        ((cells % rows == 0)) || continue
        ((cells > 20)) || run mine --exhaustive "${rows}x$((cells / rows))" --oracle minimax
        run mine --exhaustive "${rows}x$((cells / rows))" --oracle regions
    done
done
echo "No disagreement, in $SECONDS s."
