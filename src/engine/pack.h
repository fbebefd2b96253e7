// A judge's test set, and the wrong solutions that it must fail.
#pragma once

#include "engine/search.h"
#include "run/prepare.h"

struct pack_test {
    char *about;
    struct test test;
};

struct suspect {
    struct program program;
    enum verdict *verdicts; // for each test so far
    size_t tested, capacity, kills;
};

// Zeroed apart from `problem`, it is empty. The first test is the sample.
struct pack {
    const struct problem *problem;
    struct pack_test *tests;
    size_t count, capacity, bytes;
    struct suspect *suspects;
    size_t suspect_count;
};

// Takes the test over. One with no answer gets the oracle's, and a fault of that ends the program.
// False if it is left out: the oracle refuses it, or it would make the set too large.
bool pack_add(struct pack *pack, struct test test, const char *about);

// Ends the program if it does not compile.
void pack_add_suspect(struct pack *pack, const struct program_request *request);

// Makes the problem's tests, and searches for one more against each suspect that passes them. The
// plan lacks only the program. An interrupt ends the program.
void pack_fill(struct pack *pack, struct search_plan plan);

void pack_free(struct pack *pack);
