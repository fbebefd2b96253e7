// The driver without an engine: it runs a target once on each file. To a target that takes boards,
// a file named *.in is judge-format input.
#include "base/files.h"
#include "base/status.h"
#include "fuzz/target.h"
#include "grid/cases.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const char *replay_boards(const char *path) {
    struct scanner scanner;
    scanner_open(&scanner, path);
    struct case_reader reader = {.game = fuzzed.game, .scanner = &scanner};
    struct board board = {0};
    const char *fault = NULL;
    while (!fault && read_case(&reader, &board))
        fault = target.check_board(&board);
    if (scanner.error)
        die(STATUS_BAD_INPUT, "%s", scanner.error);
    board_free(&board);
    scanner_close(&scanner);
    return fault;
}

static const char *replay_bytes(const char *path) {
    struct text file;
    if (!file_read(path, &file))
        die(STATUS_BAD_INPUT, "cannot read %s: %s", path, strerror(errno));
    const char *fault = check_input((const uint8_t *)file.bytes, file.size);
    free(file.bytes);
    return fault;
}

int main(int argc, char **argv) {
    LLVMFuzzerInitialize(&argc, &argv);
    if (argc < 2)
        die(STATUS_NO_VERDICT, "no file to replay");
    for (int i = 1; i < argc; i++) {
        const char *ending = strrchr(argv[i], '.');
        const bool boards = target.check_board && ending && strcmp(ending, ".in") == 0;
        const char *fault = boards ? replay_boards(argv[i]) : replay_bytes(argv[i]);
        if (fault)
            die(STATUS_FINDING, "%s: %s", argv[i], fault);
    }
    printf("%s_%s: %d files replayed\n", fuzzed.name, target.name, argc - 1);
    return STATUS_OK;
}
