// Each check runs in a child, so that a sanitizer's abort or a hang is one more cause.
#include "fuzz/triage.h"

#include "base/clock.h"
#include "base/excerpt.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "base/words.h"
#include "engine/finding.h"
#include "fuzz/target.h"
#include "grid/board_test.h"
#include "grid/shrink.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    HANG_SECONDS = 20,
    SHRINK_SECONDS = 10,
    PATIENCE = 200,
    FAULT_STATUS = 99,
    LOG_SIZE = 1 << 16
};

// Boards if it has any, and else bytes.
struct suspect {
    const struct input *boards;
    struct text bytes;
};

static _Noreturn void check_and_exit(struct suspect suspect) {
    alarm(HANG_SECONDS);
    const char *fault = suspect.boards
                            ? NULL
                            : check_input((const uint8_t *)suspect.bytes.bytes, suspect.bytes.size);
    for (size_t i = 0; suspect.boards && i < suspect.boards->count && !fault; i++)
        fault = target.check_board(&suspect.boards->boards[i]);
    if (!fault)
        exit(STATUS_OK); // not _exit, which would skip the search for leaks
    fprintf(stderr, "SUMMARY: %s\n", fault);
    _exit(FAULT_STATUS);
}

// As a new string; NULL if the check passes. Sanitizers end on a line with the kind and the place.
static char *cause_of(struct suspect suspect) {
    static const char lead[] = "SUMMARY: ";
    static char log[LOG_SIZE];
    const int errors = memfd_create("errors", 0);
    fflush(stdout);
    const pid_t child = errors < 0 ? -1 : fork();
    if (child < 0)
        die(STATUS_NO_VERDICT, "cannot start a process: %s", strerror(errno));
    if (child == 0) {
        dup2(errors, STDERR_FILENO);
        check_and_exit(suspect);
    }
    int status = 0;
    waitpid(child, &status, 0);
    const ssize_t size = pread(errors, log, sizeof log - 1, 0);
    log[MAX(size, 0)] = '\0';
    close(errors);
    const char *summary = strstr(log, lead);
    // Under a debugger or in some containers, LeakSanitizer cannot look.
    if (status == 0 || strstr(log, "LeakSanitizer has encountered a fatal error"))
        return NULL;
    // Its summary counts the bytes, which differ from input to input.
    if (strstr(log, "LeakSanitizer: detected memory leaks"))
        return text_format("LeakSanitizer: a memory leak");
    if (summary)
        return strndup(summary + strlen(lead), strcspn(summary + strlen(lead), "\n"));
    if (WIFSIGNALED(status))
        return text_format("%s",
                           WTERMSIG(status) == SIGALRM ? "a hang" : strsignal(WTERMSIG(status)));
    return text_format("exit status %d", WEXITSTATUS(status));
}

static bool has_cause(struct suspect suspect, const char *cause) {
    char *found = cause_of(suspect);
    const bool same = found && strcmp(found, cause) == 0;
    free(found);
    return same;
}

static bool a_board_has_cause(void *cause, struct test *test) {
    return has_cause((struct suspect){.boards = boards_of(test)}, cause);
}

static void shrink_bytes(struct text *bytes, const char *cause) {
    const double deadline = clock_seconds() + SHRINK_SECONDS;
    struct text cut = {allocate(bytes->size, 1), 0};
    for (size_t length = bytes->size / 2; length > 0; length /= 2)
        for (size_t at = 0; at + length <= bytes->size && clock_seconds() < deadline;) {
            cut.size = bytes->size - length;
            memcpy(cut.bytes, bytes->bytes, at);
            memcpy(cut.bytes + at, bytes->bytes + at + length, cut.size - at);
            if (has_cause((struct suspect){.bytes = cut}, cause))
                memcpy(bytes->bytes, cut.bytes, bytes->size = cut.size);
            else
                at += length;
        }
    free(cut.bytes);
}

static struct finding show_board(struct text bytes, void *cause, struct input *input) {
    const struct game *game = fuzzed.game;
    decode_board((const uint8_t *)bytes.bytes, bytes.size, input_add(input));
    struct shrinker shrinker = {a_board_has_cause,
                                NULL,
                                cause,
                                clock_seconds() + SHRINK_SECONDS,
                                PATIENCE,
                                .best = test_of_boards(game, input)};
    shrink_boards(&shrinker, game, BOARDS_ALL, false);
    struct test smallest = shrinker_finish(&shrinker);
    input_copy(input, boards_of(&smallest));
    test_free(&smallest);
    draw_input(stdout, game, input, 0, false);
    struct finding finding = {.input = input_text(game, input)};
    void *workspace = game->workspace_new();
    FILE *out = text_open(&finding.expected);
    print_answer(out, game, 1,
                 ask_oracles(game, workspace, input->boards, THOROUGH_POSITIONS, NULL).answer,
                 game->has_values);
    text_close(out);
    show_output(stdout, "Expected:", finding.expected, 1);
    game->workspace_free(workspace);
    if (shrinker.cut_short)
        show_line(stdout, "Note:", CUT_SHORT_NOTE);
    return finding;
}

static struct finding show_bytes(struct text bytes, const char *cause) {
    shrink_bytes(&bytes, cause);
    target.show(stdout, (const uint8_t *)bytes.bytes, bytes.size);
    return (struct finding){
        .input = {memcpy(allocate(bytes.size, 1), bytes.bytes, bytes.size), bytes.size},
        .expected = {allocate(1, 1), 0}};
}

static void report(const char *folder, struct text bytes, char *cause) {
    const char *game = fuzzed.name;
    printf("\nFinding in %s_%s: %s\n", game, target.name, cause);
    struct input board = {0};
    struct finding finding =
        target.check_board ? show_board(bytes, cause, &board) : show_bytes(bytes, cause);
    finding.got.bytes = text_format("%s\n", cause);
    finding.got.size = strlen(finding.got.bytes);
    char *label = text_format("%s-%s", game, target.name);
    char *stem = save_finding(folder, label, &finding);
    if (stem) {
        show_saved(stdout, stem, &finding);
        printf("Replay:   make build/asan/fuzz/%s_%s && build/asan/fuzz/%s_%s %s.in\n", game,
               target.name, game, target.name, stem);
        if (board.count > 0 && !fuzzed.game->fits_terminal(board.boards))
            show_picture_command(stdout, "build/referee", fuzzed.game, &board, 0, stem);
        if (target.check_board)
            printf("Keep it:  copy the .in and .ans to corpus/%s/regressions/, named for what they "
                   "guard\n",
                   game);
        else
            printf("Keep it:  copy the .in to corpus/%s/seeds/%s/, named for what it guards\n",
                   game, target.name);
    }
    free(stem);
    free(label);
    input_free(&board);
    finding_free(&finding);
}

size_t triage(const char *folder, char *const *paths, size_t count) {
    struct words causes = {0};
    size_t repeats = 0;
    for (size_t i = 0; i < count; i++) {
        struct text bytes;
        if (!file_read(paths[i], &bytes))
            die(STATUS_BAD_INPUT, "cannot read %s: %s", paths[i], strerror(errno));
        char *cause = cause_of((struct suspect){.bytes = bytes});
        size_t known = 0;
        while (cause && known < causes.count && strcmp(causes.items[known], cause) != 0)
            known++;
        repeats += cause && known < causes.count;
        if (cause && known == causes.count) {
            WORDS_ADD(&causes, cause);
            report(folder, bytes, cause);
        }
        free(cause);
        free(bytes.bytes);
    }
    if (repeats)
        printf("%zu more input%s failed for the same reasons.\n", repeats, plural(repeats));
    const size_t found = causes.count;
    words_free(&causes);
    return found;
}
