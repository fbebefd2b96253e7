# shellcheck shell=sh
# Kattis gives INPUT ANSWER FOLDER and the output on standard input, and wants 42 or 43. The checker
# takes INPUT OUTPUT ANSWER and answers as testlib does.
output=$(mktemp) || exit 1
trap 'rm -f "$output"' EXIT
cat >"$output"
message=$(checker "$1" "$output" "$2" 2>&1)
status=$?
printf '%s\n' "$message" >"$3/judgemessage.txt"
# testlib's partial scores are told by their words: the status is the score.
case $message in 'partially correct ('*) status=7 ;; esac
case $status in
0) exit 42 ;;
1 | 2 | 4 | 8) exit 43 ;;
7) # Points pass if the answer itself gets no more.
    printf '%s\n%s\n' "$message" "$(checker "$1" "$2" "$2" 2>&1)" |
        awk '$1 == "points" { points[n++] = $2 } /^partially correct \(/ { points[n++] = substr($3, 2) + 0 }
            END { exit (n == 2 && points[0] >= points[1] ? 42 : 43) }'
    ;;
*) exit 1 ;;
esac
