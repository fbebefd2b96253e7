#!/usr/bin/env bash
# problems.sh [wrong] [right]: holds `check` to tests/problems/. ONLY is a pattern for the solutions.
set -uo pipefail

referee=$(realpath "${REFEREE:-build/referee}")
problems=$(realpath tests/problems)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0

report() {
    if (($1 == 0)); then
        passed=$((passed + 1)) && echo "ok    $2"
    else
        failed=$((failed + 1)) && echo "FAIL  $2"
    fi
}

# A number or a word of the last result.
field() { grep -oP "\"$1\": \"?\K[^\",}]*" "$scratch/result"; }

# In the problem's folder.
check() {
    local options=()
    [[ -e options ]] && eval "options=($(<options))"
    "$referee" check gen.* "$@" --oracle brute.* "${options[@]}" --fresh --out "$scratch" --json >"$scratch/result"
}

# smallest.txt lists the solutions that the generator can expose, with the tokens that this takes.
wrong() {
    local name least seed misses most slowest
    while read -r name least; do
        [[ $problem/$name =~ ${ONLY:-} ]] || continue
        misses=0 most=0 slowest=0
        for seed in $(seq "${SEEDS:-10}"); do
            check "wrong/$name" --seed "$seed"
            (($? == 1)) || { misses=$((misses + 1)) && continue; }
            most=$(printf '%s\n' "$most" "$(field cells)" | sort -g | tail -n 1)
            slowest=$(printf '%s\n' "$slowest" "$(field shrink_seconds)" | sort -g | tail -n 1)
        done
        # Without the tape, there is only the shortest of many seeds.
        grep -q "out of referee's reach" "$scratch/result" && least=$most
        report $((misses > 0 || most > 2 * least)) \
            "$problem/$name: $misses seeds missed; at most $most tokens for $least, in ${slowest:0:4} s"
    done <smallest.txt
}

right() {
    [[ $problem/right =~ ${ONLY:-} ]] || return 0
    check right.* --time "${AC_SECONDS:-60}"
    report $? "$problem/right: $(field verdict), $(field checked) of $(field inputs) inputs checked"
}

(($# > 0)) || set -- wrong right
for folder in "$problems"/*/; do
    cd "$folder" || exit
    problem=$(basename "$folder")
    for part in "$@"; do "$part"; done
done
echo "$passed passed, $failed failed"
((failed == 0 && passed > 0))
