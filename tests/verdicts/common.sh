# shellcheck shell=sh
# For each case's run.sh, which runs in a copy of its folder.
check() {
    "$REFEREE" check "$@" --json >out.json 2>err.txt
    status=$?
}

key() { python3 -c 'import json, sys; print(json.load(sys.stdin)[sys.argv[1]])' "$1" <out.json 2>/dev/null || echo none; }

fail() {
    echo "$1 (status $status, verdict $(key verdict), blamed $(key blamed): $(key summary))"
    exit 1
}
