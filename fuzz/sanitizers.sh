# shellcheck shell=bash disable=SC2034 # sourced by the scripts that start sanitized programs
#
# The sanitizers of clang 14 and gcc 12 fail at random, before main, where the kernel randomises 32
# address bits. So they start with randomisation off or, if that is refused, get several tries.
if setarch -R true 2>/dev/null; then
    launch=(setarch -R) tries=1
else
    launch=() tries=12
fi

explain_failed_start() {
    ((tries == 1)) || cat <<EOF
This system refuses to turn address randomisation off (the personality call), as Docker does. A
sanitizer can then crash as it starts, with no report: that is no bug in the code under test.
Run the container with --security-opt seccomp=unconfined.
EOF
}
