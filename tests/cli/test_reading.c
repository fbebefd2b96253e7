// Input as people save it, good and bad.
#include "tests/cli/shell.h"

static const char *const games[] = {"mine", "hex"};

DEFINE_TEST(untidy_files_read_as_the_clean_one) {
    static const char *const filters[] = {
        "sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        "tr ' ' '\\t'",
        "sed 's/ /, /g'",
        "sed 's/ /\\xc2\\xa0/g'",
        "sed '1s/^/\\xef\\xbb\\xbf/'",
        "sed 'G; s/^/  /'",
        "tr '\\n' ' '",
        "tr ' ' '\\n'",
        "head -c -1",
        "sed -E 's/(^| )([0-9])/\\1+\\2/g'",
        "sed -E 's/([0-9]+)/00\\1/g'",
    };
    for (size_t game = 0; game < 2; game++) {
        RUN(0,
            "$RELEASE gen %s --seed 5 --cases 6 --size 30 --density 0.%d >in; $RELEASE solve %s in "
            "%s >want",
            games[game], game ? 99 : 20, games[game],
            game ? "--with dfs" : "--with regions --values");
        for (size_t i = 0; i < sizeof filters / sizeof *filters; i++)
            RUN(0,
                "%s <in >odd; cmp -s in odd && exit 1; for k in '' portable; do "
                "REFEREE_KERNEL=$k referee solve %s odd %s | cmp - want; done",
                filters[i], games[game], game ? "" : "--values");
    }
}

DEFINE_TEST(a_mine_listed_twice_is_one_mine) {
    RUN(0, "echo 2 1 3 2 0 0 0 0 1 3 1 0 0 | referee solve mine --values");
    assert_string_equal(out, "Case #1: 2\nCase #2: 2\n");
}

DEFINE_TEST(input_past_the_statement_is_solved) {
    RUN(0, "{ echo 60; for i in $(seq 59); do echo 1 1 0; done; echo 10000 10000 1 9999 9999; } |"
           "referee solve mine --values | tail -n 2");
    assert_string_equal(out, "Case #59: 1\nCase #60: 2\n");
    RUN(0, "$RELEASE gen hex --boards all --cases 11 --size 300 --shape winding >in;"
           "referee solve hex in | cmp - <($RELEASE solve hex in --with dfs)");
}

DEFINE_TEST(each_invalid_file_gets_its_message) {
    RUN(0, "count=0; for game in mine hex; do for file in \"$ROOT\"/corpus/$game/invalid/*.in; do"
           "  status=0; referee solve $game <\"$file\" 2>message >/dev/null || status=$?;"
           "  test $status = 2; diff message \"${file%%.in}.err\"; count=$((count + 1));"
           "done; done; test $count -ge 25");
}

DEFINE_TEST(earlier_cases_keep_their_answers) {
    RUN(2, "printf '3\\r\\n1 1 0\\r\\n2 2 1\\r\\n\\t1 x\\r\\n' >'a b.in'; referee solve mine 'a "
           "b.in'");
    assert_string_equal(out, "Case #1: Xiemao\n");
    assert_string_equal(err,
                        "a b.in:4:4: case 2: expected a mine's column (0 to 1), found \"x\"\n");
}

DEFINE_TEST(a_late_error_has_its_line_in_a_file_and_in_a_pipe) {
    RUN(2, "{ echo 100001; seq 100000 | sed 's/.*/1\\r\\n-1\\r/'; echo '1  2'; } >in; referee "
           "solve hex in");
    HAS(err, "in:200002:4: case 100001: ");
    RUN(2, "cat in | referee solve hex");
    HAS(err, "<stdin>:200002:4: case 100001: ");
}

DEFINE_TEST(a_side_over_the_limit_is_refused_before_the_input_ends) {
    RUN(2, "mkfifo pipe; exec 3<>pipe; echo 1 10001 >&3; timeout 60 referee solve mine <pipe");
    HAS(err, "(1 to 10000), found \"10001\"");
    RUN(2, "timeout 60 referee solve hex /dev/zero");
}

DEFINE_TEST(memory_follows_the_largest_board_not_a_count_or_the_file) {
    RUN(2, "ulimit -v 60000; echo 999999999999 10000 10000 100000000 0 0 | $RELEASE solve mine");
    HAS(err, "found the end of the input");
    RUN(0, "$RELEASE gen mine --cases 12 --size 1000 --shape full |"
           "(ulimit -v 60000; $RELEASE solve mine) | uniq -f 2 -c");
    HAS(out, "12 Case #1: Fanglaoshi");
}

DEFINE_TEST(what_cannot_be_read_or_written_is_an_error) {
    RUN(2, "referee solve mine missing.in");
    HAS(err, "missing.in: No such file");
    RUN(2, "referee solve mine .");
    HAS(err, "Is a directory");
    RUN(3, "echo 1 1 1 0 | referee solve mine >/dev/full");
    HAS(err, "No space left");
    RUN(3, "referee gen hex --cases 1000000000 >/dev/full");
}

DEFINE_TEST(sketches) {
    RUN(0, "printf '\\xef\\xbb\\xbf. . 1 * *\\r\\n1 1 2 2 2\\r\\n1 * 1 . .\\r\\n\\r\\n "
           "\\r\\n..*\\r\\n...\\r\\n*..' |"
           "referee solve mine --grid --values");
    assert_string_equal(out, "Case #1: 0\nCase #2: 2\n");
    RUN(0, "printf '. R\\n R B\\n\\nR.\\n.R\\n\\nbb\\nr.\\n' | referee solve hex --grid");
    assert_string_equal(out, "Jimmy\nyet\nChen\n");
    RUN(2, "printf '..*\\n..\\n' | referee solve mine --grid");
    HAS(err, ":2:3: case 1: expected a row of 3 cells like the first, found 2");
    RUN(2, "printf '..\\n..*\\n' | referee solve mine --grid");
    HAS(err, ":2:3: case 1: expected the end of the row after 2 cells");
    RUN(2, "printf 'RB\\nRX\\n' | referee solve hex --grid");
    HAS(err, ":2:2: case 1: expected a cell (R, B or .), found \"X\"");
    RUN(2, "printf 'RBB\\nRB.\\n' | referee solve hex --grid");
    HAS(err, "expected 3 rows for a square board, found 2");
    RUN(2, "referee solve hex --grid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(untidy_files_read_as_the_clean_one),
        TEST(a_mine_listed_twice_is_one_mine),
        TEST(input_past_the_statement_is_solved),
        TEST(each_invalid_file_gets_its_message),
        TEST(earlier_cases_keep_their_answers),
        TEST(a_late_error_has_its_line_in_a_file_and_in_a_pipe),
        TEST(a_side_over_the_limit_is_refused_before_the_input_ends),
        TEST(memory_follows_the_largest_board_not_a_count_or_the_file),
        TEST(what_cannot_be_read_or_written_is_an_error),
        TEST(sketches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
