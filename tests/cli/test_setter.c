// explain and validate.
#include "tests/cli/shell.h"

#define WELL_FORMED "python3 -c 'import sys, xml.dom.minidom as x; x.parse(sys.argv[1])' "

DEFINE_TEST(mine_is_explained) {
    RUN(0, "printf '...**\\n.....\\n.*...\\n' | referee explain mine --grid");
    HAS(out, "  1  1  1 [2] 2  2\n");
    HAS(out, "no winning click");
    HAS(out, "Regions a, b with 7 numbers, 1 shared: value 1\n");
    HAS(out, "1 ^ 1 = 0");
    HAS(out, "The editorial method gives 2 here, and so the wrong winner");
    RUN(0, "echo 1 1 3 1 0 0 | referee explain mine");
    HAS(out, " *  1 >a<");
    HAS(out, "row 0, column 2");
    LACKS(out, "editorial");
}

DEFINE_TEST(hex_is_explained) {
    RUN(0, "printf '.RB\\nRB.\\nR.B\\n\\nR..\\n...\\n..B\\n' >in; referee explain hex --grid in");
    HAS(out, "|   |(R)| B |");
    HAS(out, "3 stones, from (0, 1) to (2, 0)");
    HAS(out, "Jimmy needs 2 more stones");
    RUN(0, "referee explain hex --grid in --case 2");
    LACKS(out, "Case 1");
    RUN(2, "referee explain hex --grid in --case 3");
    HAS(err, "has 2 cases");
}

DEFINE_TEST(pictures_are_well_formed_and_no_larger_than_what_they_show) {
    RUN(0, "for game in mine hex; do for size in 1 11 90; do"
           "  $RELEASE gen $game --size $size --cases 1 | referee explain $game --svg "
           "a.svg; " WELL_FORMED "a.svg;"
           "done; done");
    RUN(0, "echo 1 3000 3000 1 5 5 | $RELEASE explain mine --svg a.svg; test $(wc -c <a.svg) -lt "
           "4000");
    HAS(out, "too large to draw");
    HAS(out, "(5, 5)");
    RUN(2, "echo 1 1 1 0 >in; referee explain mine --svg in <in");
    RUN(0, "test \"$(cat in)\" = '1 1 1 0'");
    RUN(3, "referee explain mine in --svg missing/a.svg");
}

DEFINE_TEST(validate_is_strict) {
    static const char *const faults[][3] = {
        {"mine", "1\\n1 1 0", ":2:6: case 1: expected a line feed, found the end"},
        {"mine", "1\\r\\n1 1 0\\r\\n",
         ":1:2: case 1: expected a line feed, found a carriage return"},
        {"mine", "1\\n1  1 0\\n",
         ":2:3: case 1: expected the number of columns (1 to 1000), found a space"},
        {"mine", "1\\n1 1 0 \\n", ":2:6:"},
        {"mine", "1\\n1\\t1 0\\n", "expected one space, found a tab"},
        {"mine", "1\\n1 1 0\\n\\n", ":3:1: case 1: expected the end of the input"},
        {"mine", "1\\n01 1 0\\n", "written plainly), found \"01\""},
        {"mine", "+1\\n1 1 0\\n", "found \"+1\""},
        {"mine", "\\xef\\xbb\\xbf1\\n1 1 0\\n", "found a byte-order mark"},
        {"mine", "51\\n", "(1 to 50)"},
        {"mine", "1\\n1001 1 0\\n", "(1 to 1000)"},
        {"mine", "1\\n2 2 3\\n1 0\\n0 0\\n1 0\\n",
         ":5:1: case 1: expected a new mine, found (1, 0) again"},
        {"mine", "2\\n1 1 0\\n3 3 2\\n0 2\\n2 0\\n",
         ":3:1: case 2: expected no number to border two regions, found that (1, 1) does"},
        {"hex", "11\\n", "(1 to 10)"},
        {"hex", "1\\n101\\n", "(1 to 100)"},
        {"hex", "1\\n1\\n-0\\n", "found \"-0\""},
        {"hex", "1\\n2\\n0 0\\n0 2\\n", ":4:3: case 1: expected cell (1, 1)"},
        {"hex", "1\\n2\\n0 0 0 0\\n", "expected a line feed"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        RUN(1, "printf -- '%s' | referee validate %s", faults[i][1], faults[i][0]);
        HAS(err, faults[i][2]);
    }
    RUN(0, "printf '1\\n2\\n-1 -1\\n-1 0\\n' >good; referee validate hex good");
    RUN(0, "referee validate hex good --exit-codes testlib");
    RUN(42, "referee validate hex --exit-codes kattis <good");
    RUN(3, "referee validate mine good --exit-codes testlib");
    RUN(43, "referee validate mine good --exit-codes kattis");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(mine_is_explained),
        TEST(hex_is_explained),
        TEST(pictures_are_well_formed_and_no_larger_than_what_they_show),
        TEST(validate_is_strict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
