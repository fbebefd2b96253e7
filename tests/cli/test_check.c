// Building real solutions, and the verdicts on them. tests/samples.sh goes through every sample.
#include "tests/cli/shell.h"

DEFINE_TEST(a_correct_program_passes_and_is_told_what_was_tried) {
    RUN(0, "referee check hex " PROGRAMS "hex/correct/textbook.c --time 3");
    HAS(out, "not proof");
    HAS(out, " tiny, ");
    HAS(out, "under AddressSanitizer");
    HAS(out, "s of 1 s, on ");
    HAS(out, "MB of 128 MB\n");
    RUN(1, "test -e findings");
}

DEFINE_TEST(every_input_is_valid_and_within_the_cap) {
    RUN(0, "cat >judge <<'END'\n"
           "cat >in; $RELEASE validate mine in >/dev/null || exit\n"
           "awk 'NF == 3 { c += $1 * $2; k += $3 } END { exit c > 2e6 || k > 1e6 }' in && $RELEASE "
           "solve mine in\n"
           "END\n"
           "$RELEASE check mine --time 4 --time-limit 20 --json -- sh judge");
    assert_true(NUMBER("inputs") > 0);
}

DEFINE_TEST(a_slow_program_meets_every_stage_and_is_told_what_was_left) {
    RUN(0, "referee check hex --time 0.2 --jobs 1 -- sh -c 'sleep 0.2; $RELEASE solve hex'");
    HAS(out, " 10 at the limits");
    HAS(out, "not tried");
}

DEFINE_TEST(left_over_state_keeps_two_cases) {
    RUN(1, "referee check mine " PROGRAMS "mine/wrong/stale_state.c --seed 1 --json");
    assert_string_equal(STRING("verdict"), "WA");
    assert_int_equal(NUMBER("cases"), 2);
    assert_true(NUMBER("cells") <= 12);
}

DEFINE_TEST(shared_numbers_only_on_request) {
    RUN(1, "referee check mine --boards all --json -- $RELEASE solve mine --with editorial");
    assert_true(NUMBER("cells") <= 16);
    RUN(0, "referee check mine --size 8 --time 0.5 -- $RELEASE solve mine --with editorial");
}

DEFINE_TEST(a_sanitizer_names_the_line) {
    RUN(1, "referee check hex " PROGRAMS "hex/sanitizer/array_too_small.c --size 100 --json");
    assert_string_equal(STRING("verdict"), "RE");
    HAS(STRING("message"), "array_too_small.c:16:");
}

DEFINE_TEST(compile_errors_in_each_language) {
    RUN(1, "echo 'int main() { return nothing; }' >a.cpp; referee check hex a.cpp --json");
    assert_string_equal(STRING("verdict"), "CE");
    HAS(STRING("message"), "a.cpp:1:");
    RUN(1, "echo 'def (' >a.py; referee check hex a.py");
    HAS(out, "SyntaxError");
    RUN(1, "echo 'class A { oops }' >a.java; referee check hex a.java");
    HAS(out, "CE: ");
    RUN(2, "printf '\\xff\\xfei\\0' >b.c; referee check hex b.c");
    HAS(err, "UTF-16");
}

DEFINE_TEST(what_real_solutions_hold) {
    RUN(0, "referee check mine " PROGRAMS "mine/correct/int64.cpp --time 0.3");
    RUN(0, "referee check mine " PROGRAMS "mine/correct/old_standard.cpp --time 0.3");
    HAS(out, "-std=gnu++");
    RUN(0, "referee check mine " PROGRAMS "mine/correct/leaky_iostream.cpp --time 0.3");
    RUN(0, "{ printf '\\xef\\xbb\\xbf// \\xb6\\xd4\\n'; cat " PROGRAMS
           "mine/correct/public_class.java; } >'my sol.java';"
           "referee check mine 'my sol.java' --time 0.3");
    HAS(out, "s of 4 s, on ");
    RUN(0, "referee check hex " PROGRAMS "hex/correct/packaged.java --time 0.3");
    RUN(0, "referee check hex " PROGRAMS "hex/correct/stone_sets.py --time 0.3");
    HAS(out, "s of 5 s, on ");
}

DEFINE_TEST(a_program_may_declare_int64_itself) {
    RUN(0, "{ echo 'typedef long long __int64;'; cat " PROGRAMS "hex/correct/textbook.c; } >a.c;"
           "referee check hex a.c --time 0.1 --size 2");
}

DEFINE_TEST(java_runs_its_main_class_with_all_of_its_memory) {
    RUN(0, "echo 'class A { public static void main(String[] a) {} } class Z extends A { public "
           "static void main(String[] a) {} }"
           " class Main { public static void main(String[] a) { System.out.println(new byte[150 << "
           "20].length); } }' >a.java;"
           "referee check hex a.java --size 1 --json >result || grep -o '\"got\": \"[0-9]*' result;"
           "eval \"$(python3 -c 'import json; print(json.load(open(\"result\"))[\"replay\"])')\" "
           "|| true");
    HAS(out, "\"got\": \"157286400\n1c1\n< 157286400\n");
    RUN(1, "cd findings/*.bin; referee check hex --size 1 --json -- java Main");
    assert_string_equal(STRING("verdict"), "WA");
    RUN(2, "referee check hex -- java Missing");
    RUN(2, "referee check hex -- python3 missing.py");
    RUN(2, "sed -i s/Main/M/ a.java; referee check hex a.java");
    HAS(err, "several classes");
}

DEFINE_TEST(a_wrong_answer_shows_standard_error_and_keeps_to_the_shape_asked_for) {
    RUN(1, "referee check mine --shape row --size 1x90 -- sh -c 'echo oops >&2'");
    HAS(out, "Stderr:   oops");
    LACKS(out, "freopen");
    RUN(1, "referee check mine --shape row --size 1x90 --json -- sh -c "
           "'cat >in; awk \"NF == 3 && (\\$1 > 1 || \\$2 > 20) { exit 1 }\" in && $RELEASE solve "
           "mine in'");
    assert_int_equal(NUMBER("cells"), 21);
}

DEFINE_TEST(fixed_file_names) {
    RUN(1, "referee check hex --input-name hex.in -- $RELEASE solve hex");
    RUN(1, "referee check hex " PROGRAMS "hex/files/fixed_names.c");
    HAS(out, "--input-name");
    RUN(0, "referee check hex " PROGRAMS
           "hex/files/fixed_names.c --input-name hex.in --output-name hex.out --time 0.3");
    RUN(1, "referee check hex " PROGRAMS
           "hex/files/fixed_names.c --input-name hex.in --output-name other.out");
    HAS(out, "wrote nothing to other.out");
    RUN(2, "referee check hex --input-name ../x -- true");
}

DEFINE_TEST(the_compiler_and_its_flags_are_the_users) {
    RUN(0, "{ echo '#if !defined ONLINE_JUDGE || !defined __clang__ || SUM != 3'; echo '#error'; "
           "echo '#endif';"
           "cat " PROGRAMS "hex/correct/textbook.c; } >a.c; CC=clang CFLAGS='-DSUM=\"1 + 2\"' "
           "referee check hex a.c --time 0.3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(a_correct_program_passes_and_is_told_what_was_tried),
        TEST(every_input_is_valid_and_within_the_cap),
        TEST(a_slow_program_meets_every_stage_and_is_told_what_was_left),
        TEST(left_over_state_keeps_two_cases),
        TEST(shared_numbers_only_on_request),
        TEST(a_sanitizer_names_the_line),
        TEST(compile_errors_in_each_language),
        TEST(what_real_solutions_hold),
        TEST(a_program_may_declare_int64_itself),
        TEST(java_runs_its_main_class_with_all_of_its_memory),
        TEST(a_wrong_answer_shows_standard_error_and_keeps_to_the_shape_asked_for),
        TEST(fixed_file_names),
        TEST(the_compiler_and_its_flags_are_the_users),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
