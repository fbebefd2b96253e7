// What libFuzzer, AFL++ and the replay driver call.
#include "base/status.h"
#include "fuzz/target.h"
#include "fuzz/triage.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

// AFL++ 4.04 exits without killing the stopped child of its persistent mode.
static void die_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

// Triage is part of every build, since a finding may show under one sanitizer only.
// NOLINTNEXTLINE(readability-non-const-parameter): the engines fix the signature
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    pthread_atfork(NULL, NULL, die_with_parent);
    if (*argc < 3 || strcmp((*argv)[1], "--triage") != 0)
        return 0;
    const size_t causes = triage((*argv)[2], *argv + 3, (size_t)*argc - 3);
    exit(causes ? STATUS_FINDING : STATUS_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *fault = check_input(bytes, size);
    if (fault) {
        complain("%s", fault);
        abort();
    }
    return 0;
}
