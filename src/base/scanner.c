#include "base/scanner.h"

#include "base/memory.h"
#include "base/status.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Small enough to stay in the second-level cache between the read and the parse.
enum { BUFFER_SIZE = 128 << 10 };

void scanner_from_memory(struct scanner *scanner, const char *bytes, size_t size, size_t step) {
    *scanner = (struct scanner){.at = bytes,
                                .end = bytes,
                                .case_number = 1,
                                .name = "input",
                                .descriptor = -1,
                                .memory_end = bytes + size,
                                .memory_step = step,
                                .counted_to = bytes,
                                .position = {.line = 1, .column = 1},
                                .uncounted_offset = -1};
}

void scanner_open(struct scanner *scanner, const char *path) {
    const bool standard = !path || strcmp(path, "-") == 0;
    const int descriptor = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    const char *name = standard ? "<stdin>" : path;
    struct stat file;
    if (descriptor < 0 || fstat(descriptor, &file) != 0)
        die(STATUS_BAD_INPUT, "cannot read %s: %s", name, strerror(errno));
    char *buffer = allocate(BUFFER_SIZE, 1);
    scanner_from_memory(scanner, buffer, 0, 0);
    scanner->name = name;
    scanner->descriptor = descriptor;
    scanner->buffer = buffer;
    if (S_ISREG(file.st_mode))
        scanner->uncounted_offset = lseek(descriptor, 0, SEEK_CUR);
}

void scanner_close(struct scanner *scanner) {
    if (scanner->descriptor >= 0)
        close(scanner->descriptor);
    free(scanner->buffer);
    free(scanner->error);
}

static void count_lines(struct text_position *position, const char *at, const char *end) {
    if (at == end)
        return;
    const char *line = end;
    while (line > at && line[-1] != '\n' && line[-1] != '\r')
        line--;
    if (line > at) {
        // No branch and a fixed length, so that the compiler makes vectors of it.
        enum { PIECE = 128 };
        position->line += *at == '\r' || (*at == '\n' && !position->after_cr);
        for (at++; line - at >= PIECE; at += PIECE) {
            uint8_t breaks = 0;
            for (int i = 0; i < PIECE; i++)
                breaks += (uint8_t)((at[i] == '\r') | ((at[i] == '\n') & (at[i - 1] != '\r')));
            position->line += breaks;
        }
        for (; at < line; at++)
            position->line += *at == '\r' || (*at == '\n' && at[-1] != '\r');
        position->column = 1;
    }
    // UTF-8 continuation bytes and byte-order marks take no column.
    for (; line < end; line++)
        position->column +=
            (*line & 0xc0) != 0x80 && (end - line < 3 || memcmp(line, BYTE_ORDER_MARK, 3) != 0);
    position->after_cr = end[-1] == '\r';
}

struct text_position scanner_position(struct scanner *scanner) {
    char piece[4096];
    while (scanner->uncounted_size > 0) {
        const size_t wanted = (size_t)MIN((off_t)sizeof piece, scanner->uncounted_size);
        const ssize_t got = pread(scanner->descriptor, piece, wanted, scanner->uncounted_offset);
        count_lines(&scanner->position, piece, piece + MAX(got, 0));
        scanner->uncounted_offset += (off_t)wanted;
        scanner->uncounted_size -= (off_t)wanted;
    }
    count_lines(&scanner->position, scanner->counted_to, scanner->at);
    if (scanner->uncounted_offset >= 0)
        scanner->uncounted_offset += scanner->at - scanner->counted_to;
    scanner->counted_to = scanner->at;
    return scanner->position;
}

// Gets more bytes, keeping those from `at` on. False at the end of the input.
static bool refill(struct scanner *scanner) {
    if (scanner->descriptor < 0) {
        const size_t added =
            MIN(scanner->memory_step, (size_t)(scanner->memory_end - scanner->end));
        scanner->end += added;
        return added > 0;
    }
    if (scanner->drained)
        return false;
    // Only an error needs its line, so a file's lines are counted then, by reading it again.
    if (scanner->uncounted_offset < 0)
        scanner_position(scanner);
    scanner->uncounted_size += scanner->at - scanner->counted_to;
    scanner->counted_to = scanner->buffer;
    const size_t kept = (size_t)(scanner->end - scanner->at);
    scanner->at = memmove(scanner->buffer, scanner->at, kept);
    const ssize_t added = read(scanner->descriptor, scanner->buffer + kept, BUFFER_SIZE - kept);
    scanner->read_error = added < 0 ? errno : 0;
    scanner->drained = added <= 0;
    scanner->end = scanner->at + kept + MAX(added, 0);
    return added > 0;
}

int scanner_peek(struct scanner *scanner, size_t ahead) {
    while ((size_t)(scanner->end - scanner->at) <= ahead)
        if (!refill(scanner))
            return -1;
    return (unsigned char)scanner->at[ahead];
}

bool scanner_sees(struct scanner *scanner, size_t ahead, const char *bytes) {
    for (; *bytes; bytes++)
        if (scanner_peek(scanner, ahead++) != (unsigned char)*bytes)
            return false;
    return true;
}

size_t scanner_separator(struct scanner *scanner, size_t ahead) {
    // No-break spaces, and the space and comma of a Chinese keyboard.
    static const char *const wide[] = {"\xc2\xa0", "\xe2\x80\xaf", "\xe3\x80\x80", "\xef\xbc\x8c",
                                       BYTE_ORDER_MARK};
    const int byte = scanner_peek(scanner, ahead);
    if (byte < 0x80)
        return is_plain_separator((char)byte) || byte == '\v' || byte == '\f';
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (scanner_sees(scanner, ahead, wide[i]))
            return strlen(wide[i]);
    return 0;
}

bool scanner_word_ends(struct scanner *scanner, size_t ahead) {
    return scanner_peek(scanner, ahead) < 0 || scanner_separator(scanner, ahead) > 0;
}
