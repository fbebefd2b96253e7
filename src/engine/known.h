// Tests that the user has already, with their answers where those are known.
#pragma once

#include "engine/evaluate.h"

struct known_test {
    char *input_path, *answer_path; // the second may be NULL
    uint64_t bytes;
};

// Zeroed, it is empty. The smallest come first, since they make the best findings.
struct known_tests {
    struct known_test *items;
    size_t count, capacity;
};

// Whether known_tests_add would take it as one test.
bool is_readable_test(const char *path);

// A file, or each test below a folder. Gives up on a path that holds none.
void known_tests_add(struct known_tests *known, const char *path);
void known_tests_free(struct known_tests *known);

struct test read_known_test(struct evaluator *evaluator, const struct known_test *known);

// The file as a judge would have it: line feeds, also at the end, and no byte-order mark.
struct text read_clean_text(const char *path);
