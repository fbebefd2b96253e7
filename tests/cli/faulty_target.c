// A fuzz target that fails as its input asks.
#include "fuzz/target.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool asks(const uint8_t *bytes, size_t size, const char *words) {
    return size >= strlen(words) && memcmp(bytes, words, strlen(words)) == 0;
}

static const char *check(const uint8_t *bytes, size_t size) {
    static void *volatile lost;
    for (size_t i = 0; i < 100 && asks(bytes, size, "please leak"); i++)
        lost = malloc(size);
    free(lost);
    lost = NULL;
    if (asks(bytes, size, "please wait"))
        usleep(200000);
    return asks(bytes, size, "please crash") ? "the planted fault" : NULL;
}

static void show(FILE *out, const uint8_t *bytes, size_t size) {
    fwrite(bytes, 1, size, out);
}

const struct target target = {.name = "faults", .check_bytes = check, .show = show};
const struct fuzzed fuzzed = {.name = "toy"};
