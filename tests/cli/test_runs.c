// Programs that behave badly, or only oddly, under `check`.
#include "tests/cli/shell.h"

// A shell script as the program; $SOLVE in it is a correct solution.
#define SCRIPT(options, script) \
    "SOLVE=\"$RELEASE solve hex\" referee check hex --json " options " -- bash -c '" script "'"
#define BRIEF "--time 0.4 --size 3"

DEFINE_TEST(other_white_space_is_accepted_and_mentioned) {
    RUN(0, SCRIPT(BRIEF, "$SOLVE | sed \"s/$/ \\r/\""));
    HAS(out, "white space differs");
    RUN(0, SCRIPT(BRIEF, "$SOLVE"));
    LACKS(out, "white space");
    RUN(1, SCRIPT(BRIEF, "$SOLVE | sed \"s/./& /\""));
    RUN(1, SCRIPT(BRIEF, "$SOLVE | tr -d \"\\n\""));
    RUN(1, SCRIPT(BRIEF, "$SOLVE; echo yet"));
}

DEFINE_TEST(output_that_is_no_text_is_escaped) {
    RUN(1, SCRIPT("", "printf \"\\\\xff\\\\x00\\\\e[2J\""));
    assert_string_equal(STRING("got"), "\\xff\\x00\\x1b[2J");
    RUN(0, "printf '\\xff\\x00\\e[2J' | cmp - findings/*.got");
    RUN(1, "referee check hex -- printf '\\xc2\\x9b\\e[2J\xe5\xaf\xb9'");
    HAS(out, "Got:      \\xc2\\x9b\\x1b[2J\xe5\xaf\xb9");
}

// The marker is in the arguments of every process that the script starts.
#define NONE_LEFT "! pgrep -f \"^sleep 9999$$\""
#define MARKED "export MARK=9999$$; "

DEFINE_TEST(no_child_outlives_a_run) {
    RUN(0, MARKED SCRIPT(BRIEF, "sleep $MARK & (setsid sleep $MARK &); $SOLVE") "; " NONE_LEFT);
    RUN(0, MARKED SCRIPT("--time-limit 0.05 --size 1 --density 0 --jobs 1",
                         "setsid sleep $MARK & while :; do :; done") " || " NONE_LEFT);
    assert_string_equal(STRING("verdict"), "TLE");
}

DEFINE_TEST(an_interrupt_leaves_nothing_and_is_no_pass) {
    RUN(0, MARKED "timeout --preserve-status -s INT 1 referee check hex --time-limit 99 -- bash -c "
                  "'setsid sleep $MARK & sleep $MARK' || test $? = 3; " NONE_LEFT);
    HAS(out, "No verdict");
}

DEFINE_TEST(a_closed_pipe_leaves_no_scratch_file) {
    RUN(3, "referee check hex " BRIEF " -- $RELEASE solve hex | true");
}

DEFINE_TEST(an_interrupt_keeps_the_best_so_far) {
    RUN(1, "timeout --preserve-status -s INT 2 referee check hex --size 100 --jobs 1 --json -- sh "
           "-c 'sleep 0.5'");
    assert_string_equal(STRING("verdict"), "WA");
    HAS(out, "cut short");
    RUN(0, "referee validate hex findings/*.in");
}

DEFINE_TEST(much_on_standard_error_does_no_harm) {
    RUN(0, SCRIPT(BRIEF, "head -c 20000000 /dev/zero >&2; $SOLVE"));
    RUN(0, SCRIPT(BRIEF, "yes \"\" | head -c 1000000; $SOLVE"));
}

DEFINE_TEST(endless_output_is_ole) {
    RUN(1, "referee check hex --size 1 --json -- yes");
    assert_string_equal(STRING("verdict"), "OLE");
}

DEFINE_TEST(input_is_a_file) {
    RUN(1, "referee check hex --size 100 --json -- true");
    assert_string_equal(STRING("verdict"), "WA");
    HAS(out, "--input-name");
    RUN(0, SCRIPT(BRIEF, "test -f /dev/stdin && cat >copy && $SOLVE copy"));
    RUN(1, "test -e copy");
}

DEFINE_TEST(the_stack_is_the_memory_limit_with_a_warning) {
    RUN(0,
        "referee check mine \"$ROOT\"/tests/programs/mine/stack/local_arrays.c --time 1 --size 3");
    HAS(out, "more than an 8 MB stack");
    RUN(1, "referee check mine \"$ROOT\"/tests/programs/mine/stack/local_arrays.c --stack-limit 8");
    HAS(out, "RE: killed by SIGSEGV");
    HAS(out, "overflows its 8 MB stack");
}

DEFINE_TEST(memory_is_what_is_resident) {
    RUN(0, SCRIPT(BRIEF " --memory-limit 64",
                  "python3 -c \"import mmap; mmap.mmap(-1, 1 << 31)\" && $SOLVE"));
    RUN(1, SCRIPT("--size 1 --memory-limit 32 --time-limit 9",
                  "head -c 99000000 /dev/zero | tail -c 90000000 >/dev/null"));
    assert_string_equal(STRING("verdict"), "MLE");
}

DEFINE_TEST(time_is_cpu_time_but_sleep_is_capped) {
    RUN(0, SCRIPT(BRIEF " --time-limit 0.2", "sleep 0.5; $SOLVE"));
    RUN(1, "timeout --preserve-status -s INT 5 referee check hex --time-limit 0.01 --jobs 1 --json "
           "-- sleep 999");
    assert_string_equal(STRING("verdict"), "TLE");
    HAS(STRING("summary"), "sleeps");
}

DEFINE_TEST(one_slow_run_is_not_tle) {
    RUN(0, "export ONCE=$PWD/once; " SCRIPT(BRIEF " --time-limit 0.2",
                                            "mkdir $ONCE && while :; do :; done; $SOLVE"));
    HAS(out, "in one run of two");
}

DEFINE_TEST(odd_paths_need_no_shell) {
    RUN(1, "mkdir \"it's a\"; cp \"$ROOT\"/tests/programs/hex/wrong/single_cell.c \"it's a/\\$(b) "
           "c.c\";"
           "referee check hex \"it's a/\\$(b) c.c\" --out \"it's a/out\" | tee report");
    RUN(1, "eval \"$(sed -n 's/^Replay: *//p' report)\"");
    HAS(out, "1c1");
    assert_string_equal(err, "");
    RUN(0,
        "echo \"$RELEASE solve hex\" >'my script.sh'; cp 'my script.sh' bare; touch hex;"
        "referee check hex " BRIEF " -- sh 'my script.sh'; referee check hex " BRIEF " -- sh bare;"
        "referee check hex " BRIEF " -- $RELEASE solve hex");
}

DEFINE_TEST(a_flaky_failure_is_named_and_not_shrunk) {
    RUN(3, "export ONCE=$PWD/once; " SCRIPT(BRIEF, "mkdir $ONCE || $SOLVE"));
    HAS(STRING("summary"), "only once");
    RUN(1, "export COUNT=$PWD/count; " SCRIPT("--size 3 --jobs 1",
                                              "cat >in; sum=$(cksum <in); echo $sum >>$COUNT; test "
                                              "$(grep -c \"$sum\" $COUNT) != 2 || $SOLVE in"));
    assert_true(json_is_true(member("flaky")));
    assert_true(NUMBER("cases") > 1);
}

DEFINE_TEST(a_failure_in_one_worker_is_not_lost) {
    RUN(1, "export COUNT=$PWD/count; " SCRIPT(
               "--size 3 --jobs 6 --time 60",
               "echo >>$COUNT; test $(wc -l <$COUNT) -lt 30 && $SOLVE"));
    assert_string_equal(STRING("verdict"), "RE");
}

DEFINE_TEST(a_fault_of_the_harness_is_no_verdict) {
    RUN(2, "referee check hex -- no-such-program");
    RUN(2, "referee check hex -- sh -c ./missing");
    HAS(err, "scratch folder");
    RUN(2, "referee check hex missing.cpp");
    RUN(2, "touch notes.txt; referee check hex notes.txt");
    RUN(2, "referee check hex");
    RUN(3, "TMPDIR=/dev/null referee check hex -- true");
    RUN(3, "touch a.c; CC=no-such-compiler referee check hex a.c");
    RUN(3, "CFLAGS=--no-such-flag referee check hex a.c");
    RUN(3, SCRIPT("--jobs 1", "kill -KILL $PPID"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(other_white_space_is_accepted_and_mentioned),
        TEST(output_that_is_no_text_is_escaped),
        TEST(no_child_outlives_a_run),
        TEST(an_interrupt_leaves_nothing_and_is_no_pass),
        TEST(a_closed_pipe_leaves_no_scratch_file),
        TEST(an_interrupt_keeps_the_best_so_far),
        TEST(much_on_standard_error_does_no_harm),
        TEST(endless_output_is_ole),
        TEST(input_is_a_file),
        TEST(the_stack_is_the_memory_limit_with_a_warning),
        TEST(memory_is_what_is_resident),
        TEST(time_is_cpu_time_but_sleep_is_capped),
        TEST(one_slow_run_is_not_tle),
        TEST(odd_paths_need_no_shell),
        TEST(a_flaky_failure_is_named_and_not_shrunk),
        TEST(a_failure_in_one_worker_is_not_lost),
        TEST(a_fault_of_the_harness_is_no_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
