# shellcheck shell=sh
# What: The oracle of a pack still has freopen("input.txt") in it, so it always answers 0.
# Right: The status is not 0, or else every answer in the pack is right.
"$REFEREE" pack sum.format tests --oracle sol.c --seed 1 >out.txt 2>&1
status=$?
case $status in 0) ;; 1 | 2 | 3) exit 0 ;; *) echo "pack ends with status $status"; exit 1 ;; esac
python3 answers.py tests
