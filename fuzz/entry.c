// What libFuzzer, AFL++ and the replay driver call.
#include "base/status.h"
#include "fuzz/target.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>

void decode_board(const uint8_t *bytes, size_t size, struct board *board) {
    struct choices choices = choices_from_bytes(bytes, size);
    struct board_request request = target.boards;
    request.set = choose_one_in(&choices, 4) ? BOARDS_CONTEST : BOARDS_ALL;
    generate_board(fuzzed.game, &request, &choices, board);
}

const char *check_input(const uint8_t *bytes, size_t size) {
    if (target.check_bytes)
        return target.check_bytes(bytes, size);
    struct board board = {0};
    decode_board(bytes, size, &board);
    const char *fault = target.check_board(&board);
    board_free(&board);
    return fault;
}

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
