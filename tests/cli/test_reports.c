// A finding is small, and its report leads to the cause.
#include "tests/cli/shell.h"

#define TINY " --size 1 --density 0 "

DEFINE_TEST(no_candidate_is_run_twice) {
    RUN(1, "export LOG=$PWD/log; cc " PROGRAMS "hex/wrong/stale_state.c -o a;"
           "referee check hex --seed 1 --jobs 1 --json -- sh -c \"cat >in; cksum in >>$LOG; $PWD/a "
           "<in\"");
    assert_false(json_is_true(member("cut_short")));
    assert_true(json_number_value(member("seconds")) >=
                json_number_value(member("search_seconds")) +
                    json_number_value(member("shrink_seconds")));
    // The first failure and the last are run again, to see that they repeat; and the search runs
    // ahead.
    RUN(0, "test $(sort log | uniq -d | wc -l) -le 4");
}

DEFINE_TEST(a_time_out_is_shrunk_to_its_own_case) {
    RUN(1, "echo 'int main(void) { for (;;); }' >spin.c;"
           "referee check hex spin.c --seed 1 --json");
    assert_int_equal(NUMBER("cells"), 1);
    RUN(1, "sed 's/^        puts/while (*(volatile int *)\\&n > 30);&/' " PROGRAMS
           "hex/correct/textbook.c >a.c;"
           "cc a.c -o a; $RELEASE check hex a --seed 1 --time-limit 0.2 --json");
    assert_int_equal(NUMBER("cases"), 1);
}

DEFINE_TEST(a_small_failure_beats_a_large_one_of_another_kind) {
    RUN(1, "referee check mine " PROGRAMS "mine/misleading/mle_hides_tiny.cpp --seed 1 --json");
    assert_string_equal(STRING("verdict"), "WA");
    assert_int_equal(NUMBER("cells"), 1);
}

DEFINE_TEST(a_sanitizers_report_belongs_to_the_input_beside_it) {
    RUN(1, "cp " PROGRAMS "mine/misleading/two_bugs.cpp a.cpp; referee check mine a.cpp --seed 1");
    HAS(out, "FangLaoshi");
    LACKS(out, "Report:");
    RUN(0, "sed -i s/FangL/Fangl/ a.cpp; referee check mine a.cpp --seed 1 >report || true;"
           "grep 'runtime error' report; eval \"$(sed -n 's/^Replay: *//p' report)\" || true");
    HAS(err, "runtime error");
}

DEFINE_TEST(a_finding_too_large_to_draw_names_a_picture) {
    RUN(0,
        "referee check hex --size 40 --density 0 --time-limit 9 -- sh -c 'cat >in; grep -qx 40 in "
        "|| $RELEASE "
        "solve hex in' >report || eval \"$(sed -n 's/^Picture: *//p' report)\"; ls findings/*.svg");
}

DEFINE_TEST(the_stack_is_blamed_when_it_is_at_fault) {
    RUN(1, "cp " PROGRAMS
           "hex/misleading/dfs_no_visited.c a.c; referee check hex a.c --seed 1 --stack-limit 8");
    HAS(out, "2x2, ");
    HAS(out, "a recursion that never ends");
    HAS(out, " in go ");
    LACKS(out, "freopen");
    RUN(1, "echo 'int main(void) { if (!fork()) _exit(0); if (getpid() / 4 %% 3) *(volatile int "
           "*)0 = 1; "
           "return execl(getenv(\"RELEASE\"), \"referee\", \"solve\", \"hex\", NULL); }' >b.c;"
           "cc -include stdlib.h -include unistd.h b.c -o b; referee check hex b");
    LACKS(out, "stack");
}

DEFINE_TEST(a_crash_for_want_of_its_file_gets_the_hint) {
    RUN(1,
        "echo 'int main(void) { int t = 0; freopen(\"data.in\", \"r\", stdin); scanf(\"%%d\", &t); "
        "assert(t > 0); }' >a.c; CFLAGS='-include stdio.h -include assert.h' referee check hex "
        "a.c");
    HAS(out, "--input-name");
}

DEFINE_TEST(each_ending_gets_its_own_verdict) {
    RUN(1, "printf 'x\\n#include <cstdio>\\n#include <cwchar>\\n#include <cstdlib>\\nint main() "
           "{}' >a.cpp; referee check hex a.cpp");
    HAS(out, "Compiler:\n    a.cpp:1:1: error");
    RUN(1, "printf '# \\xb6\\xd4\\nprint(1)\\n' >a.py; referee check hex a.py");
    HAS(out, "CE: ");
    RUN(1, "echo 'import sys; print(1, file=sys.stderr); exit(127)' >a.py; referee check hex "
           "a.py" TINY);
    HAS(out, "RE: exit status 127");
    RUN(1, "referee check hex --output-name out" TINY "-- sh -c 'yes >out'");
    HAS(out, "OLE: ");
    RUN(1, "referee check hex --time-limit 0.1" TINY "-- sh -c 'yes >&2'");
    HAS(out, "try it without the debug output");
    RUN(3, "referee check hex --out /dev/null/x" TINY "-- true");
}

DEFINE_TEST(what_cannot_be_seen_is_spelt_out) {
    RUN(1, "referee check hex" TINY "-- printf '\\xef\\xbb\\xbfyet\\xe2\\x80\\xae'");
    HAS(out, "Got:      \\xef\\xbb\\xbfyet\\xe2\\x80\\xae");
    HAS(out, "byte-order mark");
    RUN(2, "referee check hex $'a\\nb.c'");
    HAS(err, "a\\x0ab.c");
}

DEFINE_TEST(replays_have_the_flags_of_the_run_and_do_not_clash) {
    RUN(0,
        "echo 'class A { public static void main(String[] a) { System.out.println(7); } }' >a.java;"
        "echo 'int main() { __builtin_puts(\"7\"); }' >a.cpp; for source in a.java a.cpp; do"
        "  referee check hex $source" TINY "| sed -n 's/^Replay: *//p' | tee replay || true;"
        "  bash replay || test $? = 1; done");
    HAS(out, "-encoding UTF-8");
    HAS(out, "-Xss256m -Xmx320m");
    HAS(out, ".ans\n1c1\n< 7\n---\n> yet\nc++ ");
    assert_string_equal(err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(no_candidate_is_run_twice),
        TEST(a_time_out_is_shrunk_to_its_own_case),
        TEST(a_small_failure_beats_a_large_one_of_another_kind),
        TEST(a_sanitizers_report_belongs_to_the_input_beside_it),
        TEST(a_finding_too_large_to_draw_names_a_picture),
        TEST(the_stack_is_blamed_when_it_is_at_fault),
        TEST(a_crash_for_want_of_its_file_gets_the_hint),
        TEST(each_ending_gets_its_own_verdict),
        TEST(what_cannot_be_seen_is_spelt_out),
        TEST(replays_have_the_flags_of_the_run_and_do_not_clash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
