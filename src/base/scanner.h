// Reads whole numbers from a stream, as people save them, and says where one is wrong.
#pragma once

#include "base/cpu.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum { SCANNER_MAX_WORD = 256 };

struct text_position {
    uint64_t line, column; // from 1; a column is a character, not a byte
    bool after_cr;
};

struct scanner {
    // The bytes in hand. A kernel may move `at` over whole numbers and the separators before them.
    const char *at, *end;
    bool use_kernel; // else every number takes the plain path
    enum kernel kernel;
    uint64_t case_number;         // for messages
    uint64_t numbers_read_singly; // not by a kernel

    char *error; // "NAME:LINE:COLUMN: case I: expected ..., found ...", once a read has failed

    const char *name;
    int descriptor; // -1 for text in memory
    char *buffer;
    const char *memory_end;
    size_t memory_step;
    bool drained;
    int read_error;
    // Lines are counted up to `counted_to`, but for some bytes that have left the buffer and can
    // be read again from the file.
    struct text_position position;
    const char *counted_to;
    off_t uncounted_offset; // -1 if the input is no file
    off_t uncounted_size;
};

// NULL or "-" is standard input. A file that cannot be opened ends the program.
void scanner_open(struct scanner *scanner, const char *path);

// The bytes come to hand `step` at a time, as from a pipe.
void scanner_from_memory(struct scanner *scanner, const char *bytes, size_t size, size_t step);

void scanner_close(struct scanner *scanner);

// The next number, which must lie in low..high; `what` names it in the message.
bool scanner_number(struct scanner *scanner, const char *what, int64_t low, int64_t high,
                    int64_t *number);

// Fails unless only separators are left.
bool scanner_finish(struct scanner *scanner);

// For readers that go byte by byte: the byte `ahead` of the next one, or -1 past the end.
int scanner_peek(struct scanner *scanner, size_t ahead);

// The length of the separator that starts `ahead` bytes on, or 0.
size_t scanner_separator(struct scanner *scanner, size_t ahead);

// Whether these bytes, or a separator or the end of the input, come `ahead` bytes on.
bool scanner_sees(struct scanner *scanner, size_t ahead, const char *bytes);
bool scanner_word_ends(struct scanner *scanner, size_t ahead);

// Where the next byte is.
struct text_position scanner_position(struct scanner *scanner);

// Both set `error` and return false. The first does so at the next byte, and adds what is there.
__attribute__((format(printf, 2, 3))) bool scanner_expected(struct scanner *scanner,
                                                            const char *format, ...);
__attribute__((format(printf, 3, 4))) bool
scanner_fail_at(struct scanner *scanner, struct text_position position, const char *format, ...);

static inline bool is_plain_separator(char byte) {
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t' || byte == ',';
}

static inline bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}
