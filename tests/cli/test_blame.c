// A right program is not blamed, and a run does not pass what it has not seen.
#include "tests/cli/shell.h"

#define BRIEF " --time 0.3 --size 3 "
#define RIGHT PROGRAMS "hex/correct/textbook.c"

DEFINE_TEST(each_run_starts_in_an_empty_folder) {
    RUN(0, "referee check hex" BRIEF "-- sh -c 'mkdir left && chmod 0 left && $RELEASE solve hex'");
}

// The main thread waits for another, whose little work takes long on a processor shared with hogs.
DEFINE_TEST(a_thread_that_waits_for_the_processor_is_awake) {
    RUN(0,
        "cat >a.c <<'END'\n"
        "#include <pthread.h>\n#include <time.h>\n#include <unistd.h>\n"
        "static void *work(void *none) { while (clock() < CLOCKS_PER_SEC / 8); return none; }\n"
        "int main(int argc, char **argv) { pthread_t thread; pthread_create(&thread, 0, work, 0);\n"
        "  pthread_join(thread, 0); execv(argv[1], argv + 1); }\n"
        "END\n"
        "cc a.c -pthread -o a\n"
        "taskset -pc $(awk '/Cpus_allowed_list/ { print $2 + 0 }' /proc/self/status) $$\n"
        "for i in {1..16}; do setsid timeout 3 sh -c 'while :; do :; done' & done\n"
        "$RELEASE check hex --time 0.1 --size 1 --jobs 1 --time-limit 0.2 -- ./a $RELEASE solve "
        "hex; wait");
    LACKS(out, "time limit in one run");
}

#define SPAWNS_FROM_A_THREAD                                                                \
    "python3 -c 'import os, threading; threading.Thread(target=os.system, args=[\"head -c " \
    "99000000 /dev/zero | tail -c 90000000 | sleep 99\"]).start()'"

DEFINE_TEST(children_of_threads_are_within_the_limits) {
    RUN(1, "referee check hex --size 1 --density 0 --memory-limit 64 --time-limit 3 --json "
           "-- " SPAWNS_FROM_A_THREAD);
    assert_string_equal(STRING("verdict"), "MLE");
}

DEFINE_TEST(limits_hold_where_the_kernel_lists_no_children) {
    RUN(1,
        "cat >hide.c <<'END'\n"
        "#define _GNU_SOURCE\n#include <string.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n"
        "int open(const char *path, int flags, int mode) {\n"
        "  return syscall(SYS_openat, -100, strstr(path, \"/children\") ? \"\" : path, flags, "
        "mode); }\n"
        "END\n"
        "cc -shared -fPIC hide.c -o hide.so; LD_PRELOAD=$PWD/hide.so timeout 20 $RELEASE check hex "
        "--size 1 --density 0 --time-limit 0.1 --json -- sh -c 'while :; do :; done'");
    HAS(STRING("summary"), "CPU time");
}

DEFINE_TEST(running_out_of_memory_is_no_verdict) {
    RUN(3, "ulimit -v 52000; $RELEASE check mine --size 1000 --density 0.9 --time 3 -- $RELEASE "
           "solve mine");
    RUN(0, "$RELEASE gen mine --size 1000 --density 0.1 --cases 1 --seed 1 >in;"
           "$RELEASE explain mine in --svg whole.svg >/dev/null; refused=0;"
           "for kb in $(seq 20000 12000 116000); do rm -f a.svg;"
           "  if (ulimit -v $kb; $RELEASE explain mine in --svg a.svg >/dev/null); then"
           "    cmp a.svg whole.svg; else test $? = 3; test ! -e a.svg; refused=1; fi;"
           "done; test $refused = 1");
}

DEFINE_TEST(sources_that_judges_take) {
    RUN(0, "{ echo 'using ll = __int64; // __int64;'; cat " RIGHT "; } >a.Cpp;"
           "referee check hex a.Cpp" BRIEF);
    RUN(0,
        "{ echo '/* __int64; */ __int64 x;'; cat " RIGHT "; } >a.CC; referee check hex a.CC" BRIEF);
    RUN(0, "cp " PROGRAMS "hex/correct/stone_sets.py A.PY; referee check hex A.PY" BRIEF);
    // As gcc 14 and later are by default.
    RUN(0, "grep -v include " RIGHT " >a.c; CC='clang -Werror=implicit-function-declaration' "
           "referee check hex a.c" BRIEF);
    RUN(1, "echo 'class Main { public static void main(String[] a) { Other.f(); } }' >Main.java;"
           "echo 'class Other { static void f() { System.out.println(7); } }' >Other.java;"
           "referee check hex Main.java --size 1 --density 0 --json");
    assert_string_equal(STRING("got"), "7\n");
    RUN(0, "sed 's/^int main(void)/main()/' " RIGHT " >b.cpp; referee check hex b.cpp" BRIEF);
}

DEFINE_TEST(a_sanitizer_that_crashes_as_it_starts_is_explained) {
    RUN(0,
        "cc \"$ROOT\"/tests/cli/without_personality.c -o refuse; { cat " RIGHT "; printf '%%s\\n' "
        "'#include <signal.h>' '#ifdef __SANITIZE_ADDRESS__' "
        "'__attribute__((constructor)) static void start(void) { raise(SIGSEGV); }' '#endif'; } "
        ">a.c;"
        "./refuse $RELEASE check hex a.c" BRIEF);
    HAS(out, "refuses to turn address randomisation off");
    // Where addresses can be fixed, the same crash is the program's own.
    RUN(0, "! setarch -R true || ! $RELEASE check hex a.c" BRIEF);
}

// .NET maps its code through such a file.
DEFINE_TEST(a_large_file_in_memory_is_not_output) {
    RUN(0,
        "referee check hex" BRIEF "-- python3 -c 'import os; os.ftruncate(os.memfd_create(\"a\"), "
        "1 << 40); os.execv(os.environ[\"RELEASE\"], [\"referee\", \"solve\", \"hex\"])'");
}

DEFINE_TEST(each_quantity_reaches_its_maximum) {
    static const char *const records[][2] = {
        {"hex --size 100 --shape serpentine", " 4,932 stones, from "},
        {"hex --size 100 --shape block", " 5,000 stones of Jimmy's"},
        {"mine --size 1000 --shape most-regions", " 99,601 regions"},
        {"mine --size 1000 --shape most-numbers", "888,444 numbers beside no region"},
        {"mine --size 1000 --shape longest-border", "Region a with 662,672 numbers"},
        {"mine --size 1000 --shape serpentine", " 249,501 mines, 1 region"},
    };
    for (size_t i = 0; i < sizeof records / sizeof *records; i++) {
        RUN(0, "set -- %s; $RELEASE gen \"$@\" --cases 1 --seed 1 | $RELEASE explain $1",
            records[i][0]);
        HAS(out, records[i][1]);
    }
    RUN(0, "sed 's/head < tail;/head < tail \\&\\& head < 4900;/' " RIGHT " >a.c;"
           "$RELEASE pack hex set --seed 1 --time 0.01 --against a.c");
    HAS(out, " WA  at the limits, serpentine\n");
    RUN(1, "$RELEASE check hex a.c --seed 1 --time 60 --json");
    // By the first pass: the next input at the limits comes 256 turns after that.
    assert_true(NUMBER("inputs") < 250);
}

DEFINE_TEST(the_cap_on_an_input_is_named_and_can_be_lifted) {
    RUN(0, "$RELEASE check mine --time 0.01 -- $RELEASE solve mine");
    HAS(out, "4% of the 50,000,000");
    RUN(0, "export LOG=$PWD/log; $RELEASE check mine --time 0.01 --uncapped -- sh -c "
           "'cat >in; grep -c \"^1000 1000 \" in >>$LOG; $RELEASE solve mine in'; grep -x 50 log");
    LACKS(out, "4%");
}

DEFINE_TEST(nohup_keeps_the_search_going) {
    RUN(0, "nohup referee compare hex --time 2 --json >result & sleep 1; kill -HUP $!; wait $!; "
           "cat result");
    assert_true(NUMBER("seconds") >= 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_run_starts_in_an_empty_folder),
        TEST(a_thread_that_waits_for_the_processor_is_awake),
        TEST(children_of_threads_are_within_the_limits),
        TEST(limits_hold_where_the_kernel_lists_no_children),
        TEST(running_out_of_memory_is_no_verdict),
        TEST(sources_that_judges_take),
        TEST(a_sanitizer_that_crashes_as_it_starts_is_explained),
        TEST(a_large_file_in_memory_is_not_output),
        TEST(each_quantity_reaches_its_maximum),
        TEST(the_cap_on_an_input_is_named_and_can_be_lifted),
        TEST(nohup_keeps_the_search_going),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
