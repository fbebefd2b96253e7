#!/usr/bin/env bash
# samples.sh [wrong] [correct] [rare] [pack]: holds `check` and `pack` to tests/programs/.
set -uo pipefail

referee=$(realpath "${REFEREE:-build/referee}")
programs=$(realpath tests/programs)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit
passed=0 failed=0

report() {
    if (($1 == 0)); then
        passed=$((passed + 1)) && echo "ok    ${2#"$programs"/}"
    else
        failed=$((failed + 1)) && echo "FAIL  ${2#"$programs"/}"
    fi
}

# A number or a plain word of the last result. Starting Python for each would double the time.
field() { grep -oP "\"$1\": \"?\K[^\",}]*" result; }

replay_command() { python3 -c 'import json, sys; print(json.load(sys.stdin)["replay"])' <result; }

game_of() { basename "$(dirname "$(dirname "$1")")"; }

# The saved input must be valid and fail again; a logic error must shrink to a few dozen cells.
caught() {
    local program=$1 seed=$2 options=()
    [[ $program == */stack/* ]] && options=(--stack-limit 8)
    "$referee" check "$(game_of "$program")" "$program" --seed "$seed" --fresh --json "${options[@]}" >result
    (($? == 1)) && "$referee" validate "$(game_of "$program")" "$(field input_file)" >/dev/null || return
    local cells
    cells=$(field cells)
    ((cells > most_cells)) && most_cells=$cells
    [[ $program =~ /stack/|/sanitizer/|too_|queue_overflow|short_index ]] || ((cells <= 48)) || return
    replays
}

# The replay must fail as the run did, and not for a reason of its own.
replays() {
    local limit=true sign
    case $(field verdict) in
    WA) sign='^[0-9,]+[acd][0-9,]+$' ;;
    TLE) limit='ulimit -St 2' sign='CPU time limit exceeded' ;;
    MLE) limit="ulimit -v $((256 << 10))" sign='bad_alloc|Segmentation fault' ;;
    *) sign='Sanitizer|runtime error|Segmentation fault' ;;
    esac
    ! LC_ALL=C bash -c "$limit; $(replay_command); exit" >replayed 2>&1 && grep -qE "$sign" replayed
}

wrong() {
    local program seed misses most_cells
    for program in "$programs"/*/{wrong,stack,sanitizer}/*; do
        [[ ${SKIP:-} && $program =~ $SKIP ]] && continue
        misses=0 most_cells=0
        for seed in $(seq "${SEEDS:-10}"); do
            caught "$program" "$seed" || misses=$((misses + 1))
        done
        report "$misses" "$program: $(field verdict), at most $most_cells cells, $misses seeds missed"
    done
}

correct() {
    local program
    for program in "$programs"/*/correct/*; do
        "$referee" check "$(game_of "$program")" "$program" --time "${AC_SECONDS:-60}" --fresh --json >result &&
            ! grep -q 'when forked' result
        report $? "$program: $(field verdict), $(field inputs) inputs, slowest $(field slowest_seconds) s"
    done
}

# Feedback leads to these, and chance does not.
rare() {
    local program blind
    for program in "$programs"/*/rare/*; do
        "$referee" check "$(game_of "$program")" "$program" --without all --fresh >/dev/null
        blind=$?
        "$referee" check "$(game_of "$program")" "$program" --time 60 --fresh --json >result
        [[ $(field verdict) == WA ]] && ((blind == 0))
        report $? "$program: $(field verdict) after $(field search_seconds) s; with no feedback it exits $blind"
    done
}

# A test added by a search would be listed as "against program N": the default set must need none.
pack() {
    local game program against
    for game in mine hex; do
        against=()
        for program in "$programs/$game"/{wrong,stack,correct}/*; do
            [[ -e $program ]] && against+=(--against "$program")
        done
        "$referee" pack "$game" "$game" --stack-limit 8 --time 0.1 "${against[@]}" >table
        ! grep -E 'against program|/(wrong|stack)/.*PASSES|/correct/.*fails [0-9]' table &&
            (($(grep -c '^Program' table) == ${#against[@]} / 2))
        report $? "pack $game: $(tail -n 1 table)"
    done
}

(($# > 0)) || set -- wrong correct rare pack
for part in "$@"; do "$part"; done
echo "$passed passed, $failed failed"
((failed == 0))
