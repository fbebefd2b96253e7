// Each kind of problem with many jobs, for ThreadSanitizer above all.
#include "tests/cli/shell.h"
#include "tests/cli/sum_problem.h"

#define MANY " --jobs 4 --time 1 --fresh --json"
#define CHECKER "printf '#!/bin/sh\\ncmp -s $2 $3' >checker; chmod +x checker;"

DEFINE_TEST(a_format) {
    RUN(0,
        FILES SUM_FORMAT CHECKER SUM(
            "brute.c",
            "a[i] = x; s += a[i] + (i > 7);") "referee check sum.format right.c --oracle brute.c "
                                              "--checker checker --where 'n <= 99'" MANY);
    assert_true(NUMBER("checked") >= 10 && NUMBER("skipped") > 0);
    RUN(1, "referee check sum.format wrong.c --oracle right.c" MANY);
}

DEFINE_TEST(a_search_that_learns) {
    RUN(1, FILES SUM_FORMAT SUM(
               "rare.c",
               "s += x; if (n == 23) if (i == 17) if (x == 61) s++;") "referee check sum.format "
                                                                      "rare.c --oracle right.c "
                                                                      "--where 'n <= 99' --jobs 4 "
                                                                      "--time 100 --seed 1");
}

DEFINE_TEST(a_generator) {
    RUN(0,
        FILES SUM_FORMAT "referee check gen.c also.c --oracle right.c --validator sum.format" MANY);
    RUN(1, "sed -i 's/srand(time(0));/srand(atoi(argv[1])); rand(); srand(atoi(argv[1]));/' gen.c; "
           "referee check gen.c wrong.c --oracle right.c" MANY);
    HAS(out, "draws the same numbers twice");
}

DEFINE_TEST(a_pack) {
    RUN(0,
        FILES SUM_FORMAT CHECKER SUM(
            "rare.c",
            "s += x + (n == 2 && x == 77);") "referee pack sum.format a --oracle right.c --checker "
                                             "checker --where 'n <= 50' --against rare.c --accept "
                                             "also.c --jobs 4 --seed 1 --time 60");
    HAS(out, "rare.c, fails");
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(a_format), TEST(a_search_that_learns),
                                       TEST(a_generator), TEST(a_pack)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
