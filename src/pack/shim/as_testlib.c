// The judge reads a checker's verdict from the start of standard error, as testlib writes it. This
// says it for the checker above, which answers by its exit status.
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#ifdef __cplusplus
#include <stdlib.h>
#else
int on_exit(void (*function)(int status, void *argument), void *argument);
#endif

#ifndef REFEREE_KATTIS_STYLE
#define REFEREE_KATTIS_STYLE 0
#endif

static int referee_verdicts;

static void referee_say_verdict(int status, void *unused) {
    static const char right[] = "ok accepted\n", wrong[] = "wrong answer rejected\n";
    const int is_right = status == (REFEREE_KATTIS_STYLE ? 42 : 0);
    const ssize_t written = write(referee_verdicts, is_right ? right : wrong,
                                  (is_right ? sizeof right : sizeof wrong) - 1);
    (void)unused;
    _exit(written < 0 ? 3 : !is_right);
}

__attribute__((constructor)) static void referee_start(int argc, char **argv) {
    static char folder[] = "./";
    referee_verdicts = dup(STDERR_FILENO);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    on_exit(referee_say_verdict, NULL);
    // From INPUT OUTPUT ANSWER to INPUT ANSWER FOLDER, with the output on standard input.
    if (REFEREE_KATTIS_STYLE && argc > 3 && freopen(argv[2], "r", stdin)) {
        argv[2] = argv[3];
        argv[3] = folder;
    }
}
