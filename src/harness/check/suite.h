// A judge's test set.
#pragma once

#include "harness/check/exam.h"

struct test {
    char *about;
    struct text input, expected;
    size_t cases;
};

// Zeroed, it is empty. The first test is the sample.
struct suite {
    struct test *tests;
    size_t count, capacity, bytes;
};

// Edge cases, every shape, and the limits. Stops early on an interrupt.
void suite_generate(struct suite *suite, const struct game *game, uint64_t seed);

// Takes over the sealed exam's texts, once they have passed the strict reader.
void suite_add(struct suite *suite, const struct game *game, struct exam *exam, const char *about);

void suite_free(struct suite *suite);
