#include "tests/cli/shell.h"

DEFINE_TEST(the_fast_solvers_agree_and_answers_are_balanced) {
    RUN(0, "referee compare mine --cases 1000 --seed 1 --json");
    assert_int_equal(NUMBER("boards") + NUMBER("skipped"), 1000);
    assert_int_equal(NUMBER("disagreements"), 0);
    assert_in_range(NUMBER("answers.Xiemao"), 400, 600);
    assert_true(NUMBER("oracles.minimax") > 200 && NUMBER("oracles.regions") > 200);
    RUN(0, "referee compare hex --cases 1000 --seed 1 --json");
    assert_in_range(NUMBER("answers.Jimmy"), 250, 420);
    assert_in_range(NUMBER("answers.Chen"), 250, 420);
    RUN(0, "referee compare mine --with regions --oracle minimax --cases 300 --size 4");
    RUN(0, "REFEREE_KERNEL=portable referee compare hex --time 0.5");
    HAS(out, "Kernels:  portable\n");
    RUN(0, "$RELEASE compare hex --cases 10");
    HAS(out, "this build has no sanitizers");
}

DEFINE_TEST(the_editorial_method_is_caught_shrunk_and_saved) {
    RUN(1, "referee compare mine --with editorial --seed 3 --out 'my dir' --json | tee result");
    assert_int_equal(NUMBER("disagreements"), 1);
    HAS(STRING("input_file"), "my dir/mine-editorial-");
    RUN(0, "cd 'my dir'; test $(ls | wc -l) = 3; cmp -s *.ans *.got && exit 1;"
           "awk 'NR == 1 && $1 != 1 || NR == 2 && $1 * $2 > 16 { exit 1 }' *.in");
    RUN(1, "eval \"$(python3 -c 'import json; print(json.load(open(\"result\"))[\"replay\"])')\"");
    HAS(out, "Disagreement: editorial");
    RUN(0, "referee compare mine --with editorial --boards contest --cases 500");
}

DEFINE_TEST(a_wrong_winner_stays_one_and_a_wrong_value_is_saved_as_values) {
    RUN(0, "echo 1 3 5 3 0 3 0 4 2 1 | referee compare mine - --with editorial --out a || cat "
           "a/*.ans a/*.got");
    HAS(out, "Case #1: Fanglaoshi\nCase #1: Xiemao\n");
    RUN(0, "echo 1 3 3 2 0 2 2 0 | referee compare mine - --with editorial --out b || cat b/*.ans "
           "b/*.got");
    HAS(out, "Case #1: 2\nCase #1: 3\n");
}

DEFINE_TEST(no_file_is_overwritten_and_no_finding_lost) {
    RUN(0, "echo 1 3 3 2 0 2 2 0 >in; referee compare mine in --with editorial || true;"
           "mine=$(echo findings/*.in); echo mine >$mine; referee compare mine in --with editorial "
           "|| true;"
           "test $(cat $mine) = mine; test $(ls findings | wc -l) = 6");
    RUN(3, "referee compare mine in --with editorial --out in/below");
    HAS(err, "cannot save");
    HAS(err, "1\n3 3 2\n");
}

DEFINE_TEST(the_number_of_jobs_changes_nothing) {
    RUN(0, "for jobs in 1 5; do"
           "  referee compare mine --seed 4 --cases 400 --jobs $jobs | tail -n 2 >$jobs.tally;"
           "  referee compare mine --seed 4 --size 9 --with editorial --jobs $jobs --out $jobs || "
           "true;"
           "done; cmp 1.tally 5.tally; diff -r 1 5");
}

DEFINE_TEST(exhaustive_runs_give_the_known_counts) {
    static const struct {
        const char *run, *word;
        int64_t boards, count;
    } known[] = {
        {"hex --exhaustive 1", "answers.Jimmy", 3, 1},
        {"hex --exhaustive 2", "answers.yet", 81, 39},
        {"hex --exhaustive 3", "answers.Chen", 19683, 3971},
        {"hex --exhaustive 3", "answers.yet", 19683, 11741},
        {"mine --exhaustive 3", "answers.Xiemao", 512, 304},
        {"mine --exhaustive 3x5", "answers.Xiemao", 32768, 19196},
        {"mine --exhaustive 4 --oracle regions", "answers.Xiemao", 65536, 37623},
        {"mine --exhaustive 3 --boards contest", "skipped", 512 - 2, 0},
        {"mine --exhaustive 3x5 --boards contest --oracle regions", "skipped", 32768 - 102, 0},
        {"mine --exhaustive 4 --boards contest --oracle regions", "skipped", 65536 - 72, 0},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
        RUN(0, "$RELEASE compare %s --json", known[i].run);
        assert_int_equal(NUMBER("boards"), known[i].boards);
        assert_int_equal(NUMBER(known[i].word), known[i].count);
    }
    RUN(2, "referee compare hex --exhaustive 5");
    HAS(err, "847,288,609,443 boards");
    RUN(2, "referee compare mine --exhaustive 100");
    HAS(err, "2^10000");
}

DEFINE_TEST(shards_add_up_under_gnu_parallel) {
    static const char *const runs[] = {"hex --exhaustive 3", "mine --seed 8 --cases 500", "hex in"};
    RUN(0, "$RELEASE gen hex --cases 100 --size 4 >in");
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++)
        RUN(0,
            "total() { tr -d , | awk '/^Answers/ { for (i = 3; i <= NF; i += 2) n[i] += $i } END { "
            "print n[3], n[5], n[7] }'; };"
            "whole=$(referee compare %s | total); test ${whole%%%% *} -gt 0;"
            "test \"$(HOME=$PWD parallel --will-cite referee compare %s --shard {}/7 ::: $(seq 7) "
            "| total)\" = \"$whole\"",
            runs[i], runs[i]);
    RUN(2, "referee compare hex --shard 0/2 --seed 1");
    RUN(2, "referee compare hex --shard 3/2 --seed 1");
    RUN(2, "referee compare hex --shard 1/2");
    HAS(err, "needs --seed");
}

DEFINE_TEST(what_was_not_looked_at_is_no_pass) {
    RUN(3, "referee compare mine --oracle minimax --size 9 --shape empty --cases 5");
    HAS(out, "nothing was compared");
    HAS(out, "skipped 5");
    RUN(3, "echo 2 1 1 0 9 9 0 | referee compare mine - --oracle minimax");
    HAS(out, "out of reach");
    RUN(3, "referee compare hex --exhaustive 4 --time 0.5");
    HAS(out, "stopped before its last board");
    RUN(2, "echo 2 1 1 0 x | referee compare mine -");
    LACKS(out, "No disagreement");
    RUN(2, "referee compare mine --with regions --oracle regions");
    RUN(2, "referee compare mine --exhaustive 3 --cases 5");
}

DEFINE_TEST(an_interrupt_prints_the_summary_so_far) {
    RUN(0, "timeout --preserve-status -s INT 2 referee compare mine --time 600");
    HAS(out, "so far (interrupted)");
    RUN(3, "timeout --preserve-status -s INT 2 referee compare hex --exhaustive 4 --jobs 1");
    HAS(out, "Answers:");
}

DEFINE_TEST(progress_and_colour_are_for_terminals) {
    RUN(0, "script -qec 'referee compare hex --time 1' /dev/null");
    HAS(out, " left");
    HAS(out, "\033[1;32m");
    RUN(0, "NO_COLOR=1 script -qec 'referee compare hex --cases 1' /dev/null");
    LACKS(out, "\033[1;32m");
    RUN(0, "referee compare hex --time 0.5");
    LACKS(out, "\033");
    assert_string_equal(err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(the_fast_solvers_agree_and_answers_are_balanced),
        TEST(the_editorial_method_is_caught_shrunk_and_saved),
        TEST(a_wrong_winner_stays_one_and_a_wrong_value_is_saved_as_values),
        TEST(no_file_is_overwritten_and_no_finding_lost),
        TEST(the_number_of_jobs_changes_nothing),
        TEST(exhaustive_runs_give_the_known_counts),
        TEST(shards_add_up_under_gnu_parallel),
        TEST(what_was_not_looked_at_is_no_pass),
        TEST(an_interrupt_prints_the_summary_so_far),
        TEST(progress_and_colour_are_for_terminals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
