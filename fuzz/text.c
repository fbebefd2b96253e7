// On any bytes, each parser reads the same boards as the plain reader, and refuses at the same
// place.
#include "base/excerpt.h"
#include "base/memory.h"
#include "base/status.h"
#include "fuzz/target.h"
#include "grid/board_test.h"
#include "grid/cases.h"

#include <errno.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_CELLS = 1 << 20, PIPE_ROOM = 4096 };

struct reading {
    struct input boards;
    char refusal[96]; // ":LINE:COLUMN: case I: expected ", or empty
    bool too_large;
};

static struct reading read_plainly(const uint8_t *bytes, size_t size) {
    char *text = memcpy(allocate(size + 1, 1), bytes, size);
    struct plain_reader reader = {text, size, .line = 1, .column = 1, .cells_left = MOST_CELLS};
    struct reading reading = {0};
    int64_t cases = 0;
    size_t case_number = 1;
    bool good = plain_number(&reader, 1, 1000000000000, &cases);
    while (good && (int64_t)reading.boards.count < cases) {
        case_number = reading.boards.count + 1;
        good = fuzzed.read_plainly(&reader, input_add(&reading.boards));
        reading.boards.count -= !good;
    }
    if (!good || !plain_end(&reader))
        snprintf(reading.refusal, sizeof reading.refusal, ":%zu:%zu: case %zu: expected ",
                 reader.line, reader.column, case_number);
    reading.too_large = reader.too_large;
    free(text);
    return reading;
}

// Closes the scanner. The strict reader may refuse more, but must read the same.
static const char *compare(struct scanner *scanner, enum case_syntax syntax,
                           const struct reading *plain) {
    struct case_reader reader = {.game = fuzzed.game, .scanner = scanner, .syntax = syntax};
    struct board board = {0};
    const char *fault = NULL;
    size_t count = 0;
    for (; !fault && read_case(&reader, &board); count++) {
        if (count == plain->boards.count || !board_equal(&board, &plain->boards.boards[count]))
            fault = "a parser reads another board than the plain reader";
        // Asking for the place must not move a later one.
        if (count % 2 == 0)
            scanner_position(scanner);
    }
    if (!fault && !scanner->error && (*plain->refusal || count != plain->boards.count))
        fault = "a parser accepts what the plain reader refuses";
    if (!fault && scanner->error && syntax == SYNTAX_JUDGE &&
        (!*plain->refusal || count != plain->boards.count ||
         !strstr(scanner->error, plain->refusal)))
        fault = "a parser refuses elsewhere than the plain reader";
    board_free(&board);
    scanner_close(scanner);
    return fault;
}

// A file and a pipe have their lines counted in different ways.
static const char *compare_stream(const char *text, size_t size, bool piped,
                                  const struct reading *plain) {
    int ends[2] = {-1, -1};
    if (!piped)
        ends[1] = dup(ends[0] = memfd_create("text", 0));
    if ((piped && pipe(ends) != 0) || write(ends[1], text, size) != (ssize_t)size)
        die(STATUS_NO_VERDICT, "cannot hold the text");
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", ends[0]);
    struct scanner scanner;
    scanner_open(&scanner, path);
    close(ends[0]);
    close(ends[1]);
    errno = EIO; // left over, as it may be, and no error of reading
    scanner.use_kernel = piped;
    scanner.kernel = kernels_in_use().last;
    return compare(&scanner, SYNTAX_JUDGE, plain);
}

// Every cell character of a sketch that is accepted is on a board.
static const char *check_sketch(const char *text, size_t size) {
    struct scanner scanner;
    scanner_from_memory(&scanner, text, size, SIZE_MAX);
    struct case_reader reader = {.game = fuzzed.game, .scanner = &scanner, .syntax = SYNTAX_SKETCH};
    struct board board = {0};
    size_t surplus[BOARD_MAX_MARKS + 1] = {0};
    while (read_case(&reader, &board))
        for (uint8_t mark = 0; mark <= board.format.marks; mark++)
            surplus[mark] += board_count(&board, mark);
    bool kept = true;
    for (uint8_t mark = 0; !scanner.error && mark <= fuzzed.game->format.marks; mark++) {
        for (size_t i = 0; i < size; i++)
            surplus[mark] -= text[i] && strchr(fuzzed.game->sketch_letters[mark], text[i]);
        kept &= surplus[mark] == 0;
    }
    board_free(&board);
    scanner_close(&scanner);
    return kept ? NULL : "a sketch loses or gains a cell";
}

static const char *check_parsers(const char *text, size_t size, const struct reading *plain) {
    const struct kernel_range kernels = kernels_in_use();
    const size_t steps[] = {SIZE_MAX, 1 + size % 131};
    const char *fault =
        is_sampled(4) ? compare_stream(text, size, size < PIPE_ROOM && size % 2, plain) : NULL;
    struct scanner scanner;
    for (enum kernel kernel = kernels.first; kernel <= kernels.last; kernel++)
        for (size_t i = 0; i < COUNT_OF(steps) && !fault; i++) {
            scanner_from_memory(&scanner, text, size, steps[i]);
            scanner.use_kernel = true;
            scanner.kernel = kernel;
            fault = compare(&scanner, SYNTAX_JUDGE, plain);
        }
    scanner_from_memory(&scanner, text, size, SIZE_MAX);
    fault = fault ? fault : compare(&scanner, SYNTAX_STRICT, plain);
    return fault ? fault : check_sketch(text, size);
}

static const char *check(const uint8_t *bytes, size_t size) {
    struct reading plain = read_plainly(bytes, size);
    // A copy of the exact size, so that a read past the end shows under any engine.
    char *text = memcpy(allocate(size, 1), bytes, size);
    const char *fault = plain.too_large ? NULL : check_parsers(text, size, &plain);
    free(text);
    input_free(&plain.boards);
    return fault;
}

static void show(FILE *out, const uint8_t *bytes, size_t size) {
    enum { MOST_LINES = 20 };
    struct reading plain = read_plainly(bytes, size);
    draw_input(out, fuzzed.game, &plain.boards, 0, false);
    const struct text text = {memcpy(allocate(size, 1), bytes, size), size};
    show_output(out, "Input:", text, MOST_LINES);
    free(text.bytes);
    input_free(&plain.boards);
}

const struct target target = {.name = "text", .check_bytes = check, .show = show};
