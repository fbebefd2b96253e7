// The scripts round the engines, on a target with planted faults.
#include "tests/cli/shell.h"

#define SEEDS "corpus/toy/seeds/faults"

static void build_the_target(void) {
    RUN(0, "mkdir -p fuzz build/libfuzzer/fuzz " SEEDS "; cp \"$ROOT\"/fuzz/*.sh fuzz;"
           "echo fine >" SEEDS "/fine; cd \"$ROOT\"/build/asan;"
           "clang -fsanitize=address,undefined,fuzzer -I../.. -I../../src "
           "../../tests/cli/faulty_target.c "
           "fuzz/{entry,target,triage}.o library.a -o \"$OLDPWD\"/build/libfuzzer/fuzz/toy_faults");
}

DEFINE_TEST(no_fault_is_lost_and_the_time_is_kept) {
    build_the_target();
    RUN(0, "fuzz/minimise.sh toy_faults");
    RUN(1, "printf 'please crash' >" SEEDS "/$(printf %%040d 1); fuzz/minimise.sh toy_faults");
    HAS(out, "Finding in toy_faults: the planted fault");
    RUN(0, "rm " SEEDS "/$(printf %%040d 1)");

    RUN(1, "printf 'please leak' >" SEEDS "/leak; fuzz/run.sh 5 libfuzzer toy_faults");
    HAS(out, "Finding in toy_faults: LeakSanitizer: a memory leak");

    RUN(0, "rm -r build/fuzzing " SEEDS "/leak; for i in $(seq 200); do "
           "echo please wait $i >" SEEDS "/$i; done; fuzz/run.sh 1 libfuzzer toy_faults");
    HAS(out, "the time ran out on the 201 stored inputs");
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(no_fault_is_lost_and_the_time_is_kept)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
