#!/usr/bin/env bash
# Holds the includes of src/ to one direction, and its headers to no circle.
set -euo pipefail

# What each folder may include, apart from itself.
declare -A allowed=(
    [base]=''
    [run]='base'
    [language]='run base'
    [engine]='language run base'
    [grid]='engine language run base'
    [mine]='grid base'
    [hex]='grid base'
    [generator]='engine language run base'
    [format]='engine language run base'
    [pack]='mine hex grid format engine language run base'
    [cli]='pack mine hex grid format generator engine language run base'
)

# One line for each include of a file of ours: the file that includes, and the one included.
includes() {
    local file header
    grep -rHE '^\s*#\s*include' src | sed -E 's/:[^"<]*["<]([^">]*).*/ \1/' |
        while read -r file header; do
            realpath -eq --relative-to=. "${file%/*}/$header" "src/$header" "$header" |
                sed -n "1s,^,$file ,p" || true
        done
}

edges=$(includes)
[[ $edges ]]
status=0
while read -r file header; do
    IFS=/ read -r _ folder _ <<<"$file"
    IFS=/ read -r top other _ <<<"$header"
    [[ $top == src && " $folder ${allowed[$folder]-} " == *" $other "* ]] && continue
    [[ $top == oracle && $file == "src/$folder/game.c" ]] && continue
    echo "$file may not include $header" >&2
    status=1
done <<<"$edges"

# A source and its header are one unit.
sed -E 's/\.[ch]( |$)/\1/g' <<<"$edges" | tsort >/dev/null
exit "$status"
