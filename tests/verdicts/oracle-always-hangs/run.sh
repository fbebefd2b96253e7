# shellcheck shell=sh
# What: The oracle never ends on any input of a format.
# Right: There is no verdict (status 3) within 45 s.
timeout -k 5 45 "$REFEREE" check sum.format sol.c --oracle brute.c --seed 1 --time 2 >out.txt 2>&1
status=$?
case $status in
3) ;;
124 | 137) echo "check has not ended after 45 s"; exit 1 ;;
*) echo "check ends with status $status"; exit 1 ;;
esac
