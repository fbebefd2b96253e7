#!/usr/bin/env bash
# run.sh SECONDS 'ENGINE...' TARGET...             each target under each engine for SECONDS
# run.sh --campaign MINUTES 'ENGINE...' TARGET...  the same in rounds, MINUTES in all; resumable
#
# The engines share a working corpus in build/fuzzing/. Any finding fails the run.
set -uo pipefail
shopt -s nullglob

work=build/fuzzing
findings=${FINDINGS:-findings}
jobs=${FUZZ_JOBS:-$(nproc)}

export AFL_NO_UI=1 AFL_SKIP_CPUFREQ=1 AFL_NO_AFFINITY=1 AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES=1
export AFL_EXIT_ON_SEED_ISSUES=1 AFL_BENCH_UNTIL_CRASH=1 AFL_FAST_CAL=1

# clang 14's sanitizers fail at random where the kernel randomises 32 address bits.
launch=()
setarch -R true 2>/dev/null && launch=(setarch -R)

# Moves what AFL++ left, also when it was killed, to where both engines keep such files.
gather_afl() {
    local file
    for file in "$place"/afl/default/queue/id*; do
        [[ $file == *orig:* ]] || mv "$file" "$corpus/$(sha1sum <"$file" | cut -c1-40)"
    done
    for file in "$place"/afl/default/{crashes,hangs}/id*; do
        mv "$file" "$place/crashes/$(sha1sum <"$file" | cut -c1-40)"
    done
    rm -rf "$place/afl"
}

# Prints the number of inputs run. afl-fuzz exits 0 after a crash, so that is left to the caller.
run_engine() {
    local longest=512 words=fuzz/${target#*_}.dict dictionary=()
    [[ -e $words ]] && longest=2048
    if [[ $engine == afl ]]; then
        [[ -e $words ]] && dictionary=(-x "$words")
        "${launch[@]}" afl-fuzz -i "$corpus" -o "$place/afl" -V "$seconds" -t 20000 -G "$longest" -c 0 \
            "${dictionary[@]}" -- "$binary" >"$place/log" 2>&1 || return
        sed -n 's/^execs_done *: //p' "$place/afl/default/fuzzer_stats"
    else
        [[ -e $words ]] && dictionary=(-dict="$words")
        "${launch[@]}" "$binary" "$corpus" -max_total_time="$seconds" -timeout=20 -max_len="$longest" \
            -artifact_prefix="$place/crashes/" -print_final_stats=1 "${dictionary[@]}" \
            >"$place/log" 2>&1 || return
        sed -n 's/^stat::number_of_executed_units: *//p' "$place/log"
    fi
}

run_slice() {
    local engine=$1 target=$2 seconds=$3
    local binary=build/$engine/fuzz/$target corpus=$work/corpus/$target place=$work/$engine/$target
    local seeds=("corpus/${target%%_*}/seeds/${target#*_}"/*) inputs crashes
    ((${#seeds[@]} > 0)) || { echo "$target has no seeds" >&2 && return 1; }
    mkdir -p "$corpus" "$place/crashes"
    cp -n "${seeds[@]}" "$corpus"
    gather_afl
    inputs=$(run_engine) || inputs=0
    gather_afl
    crashes=("$place"/crashes/*)
    if ((${#crashes[@]} == 0 && ${inputs:-0} > 0)); then
        printf '%-10s %-18s %10d inputs, nothing found\n' "$engine" "$target" "$inputs"
        return
    fi
    # With no crash file, a seed is the likely cause: AFL++ then refuses to start.
    ((${#crashes[@]} > 0)) || crashes=("$corpus"/*)
    "${launch[@]}" "$binary" --triage "$findings" "${crashes[@]}" >"$place/report" 2>>"$place/log"
    if ! grep -q '^Finding' "$place/report"; then
        echo "No input fails when run alone. The end of $place/log:" >"$place/report"
        tail -n 20 "$place/log" >>"$place/report"
    fi
    printf '%-10s %-18s FAILED\n%s\n\n' "$engine" "$target" "$(cat "$place/report")"
    rm -rf "$place/last-crashes"
    mv "$place/crashes" "$place/last-crashes"
    return 1
}

if [[ $1 == --slice ]]; then
    # A slice that failed is not marked, so a campaign that carries on runs it again.
    run_slice "$3" "$4" "$5" || exit 1
    [[ $2 == - ]] || touch "$2"
    exit 0
fi

campaign=
[[ $1 == --campaign ]] && campaign=$work/campaign && shift
[[ $1 =~ ^[1-9][0-9]*$ ]] || { echo "the time must be a whole number above 0, not '$1'" >&2 && exit 2; }
seconds=$1 rounds=1
read -ra engines <<<"$2"
shift 2

mkdir -p "$work"
exec 9>"$work/lock"
flock --nonblock 9 || { echo "Waiting for the fuzzing run that is using $work." && flock 9; }

if [[ $campaign ]]; then
    # Slices of a minute at most, so that the engines often see each other's inputs.
    share=$(((seconds * 60 * jobs + ${#engines[@]} * $# - 1) / (${#engines[@]} * $#)))
    rounds=$(((share + 59) / 60))
    seconds=$(((share + rounds - 1) / rounds))
    mkdir -p "$campaign"
    finished=("$campaign"/*-"$seconds")
    echo "Campaign: $((rounds * ${#engines[@]} * $#)) slices of $seconds s, ${#finished[@]} done before"
fi

for ((round = 1; round <= rounds; round++)); do
    for engine in "${engines[@]}"; do
        for target in "$@"; do
            mark=-
            [[ $campaign ]] && mark=$campaign/$round-$engine-$target-$seconds
            [[ $campaign && -e $mark ]] || echo "$mark $engine $target $seconds"
        done
    done | xargs -r -L 1 -P "$jobs" "$0" --slice || exit 1
done
[[ -z $campaign ]] || rm -r "$campaign"
