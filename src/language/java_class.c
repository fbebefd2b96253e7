#include "language/java_class.h"

#include "base/memory.h"

#include <string.h>

enum { TAG_TEXT = 1, TAG_LONG = 5, TAG_DOUBLE = 6 };
enum { ACCESS_PUBLIC = 1, ACCESS_PRIVATE = 2, ACCESS_STATIC = 8 };

// From Java 25 on, main need not be public or static, or take arguments.
enum { JAVA_25 = 69 };

struct reader {
    struct text file;
    size_t at;
    uint32_t version, constant_count;
    size_t *constants; // where each starts
};

// Big-endian. Past the end, the file reads as zeros.
static uint32_t take(struct reader *reader, size_t bytes) {
    uint32_t number = 0;
    for (; bytes > 0; bytes--, reader->at++)
        number = number << 8 |
                 (reader->at < reader->file.size ? (uint8_t)reader->file.bytes[reader->at] : 0U);
    return number;
}

static void skip_counted(struct reader *reader, size_t count_bytes, size_t item_size) {
    const size_t count = take(reader, count_bytes);
    reader->at += count * item_size;
}

static struct reader read_constants(struct text file) {
    static const uint8_t sizes[] = {
        [3] = 4,  [4] = 4,  [5] = 8,  [6] = 8,  [7] = 2,  [8] = 2,  [9] = 4,  [10] = 4,
        [11] = 4, [12] = 4, [15] = 3, [16] = 2, [17] = 4, [18] = 4, [19] = 2, [20] = 2};
    struct reader reader = {.file = file, .at = 6};
    reader.version = take(&reader, 2);
    reader.constant_count = take(&reader, 2);
    reader.constants = allocate(reader.constant_count, sizeof *reader.constants);
    for (size_t i = 1; i < reader.constant_count; i++) {
        reader.constants[i] = reader.at;
        const uint32_t tag = take(&reader, 1);
        if (tag == TAG_TEXT)
            skip_counted(&reader, 2, 1);
        reader.at += tag < COUNT_OF(sizes) ? sizes[tag] : 0;
        i += tag == TAG_LONG || tag == TAG_DOUBLE;
    }
    return reader;
}

static bool constant_is(struct reader reader, uint32_t index, const char *text) {
    reader.at = index < reader.constant_count ? reader.constants[index] : 0;
    const size_t size = strlen(text);
    return take(&reader, 1) == TAG_TEXT && take(&reader, 2) == size &&
           reader.at + size <= reader.file.size &&
           memcmp(reader.file.bytes + reader.at, text, size) == 0;
}

// Reads a field or a method.
static bool member_is_main(struct reader *reader) {
    const uint32_t access = take(reader, 2), name = take(reader, 2), type = take(reader, 2);
    for (uint32_t attributes = take(reader, 2); attributes > 0; attributes--) {
        reader->at += 2;
        skip_counted(reader, 4, 1);
    }
    if (!constant_is(*reader, name, "main"))
        return false;
    const bool takes_arguments = constant_is(*reader, type, "([Ljava/lang/String;)V");
    if (reader->version >= JAVA_25)
        return !(access & ACCESS_PRIVATE) && (takes_arguments || constant_is(*reader, type, "()V"));
    return takes_arguments && access & ACCESS_PUBLIC && access & ACCESS_STATIC;
}

bool class_has_main(struct text class_file) {
    struct reader reader = read_constants(class_file);
    reader.at += 6;
    skip_counted(&reader, 2, 2);
    bool found = false;
    for (size_t fields_then_methods = 0; fields_then_methods < 2; fields_then_methods++)
        for (uint32_t members = take(&reader, 2); members > 0; members--)
            found |= member_is_main(&reader);
    free(reader.constants);
    return found;
}

bool class_comes_from(struct text class_file, const char *source_name) {
    const struct reader reader = read_constants(class_file);
    bool found = false;
    for (uint32_t i = 1; i < reader.constant_count; i++)
        found |= constant_is(reader, i, source_name);
    free(reader.constants);
    return found;
}
