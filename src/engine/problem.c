#include "engine/problem.h"

#include "base/files.h"
#include "base/memory.h"

#include <ctype.h>
#include <string.h>

char *problem_name_of(const char *path) {
    enum { LONGEST = 40 };
    const char *file = file_name(path), *dot = strrchr(file, '.');
    char *name = allocate(LONGEST + sizeof "problem", 1), *end = name;
    for (const char *at = file; *at && at != dot && end < name + LONGEST; at++)
        if (isalnum((unsigned char)*at) || (end > name && (*at == '-' || *at == '_')))
            *end++ = *at;
    return end > name ? name : memcpy(name, "problem", sizeof "problem");
}

void problem_free_common(struct problem *problem) {
    reach_free(problem->reach);
    free(problem->name);
    free(problem);
}

void problem_start_reach(struct problem *problem, double search_seconds) {
    const struct program *oracle = problem->oracle;
    if (!oracle)
        return;
    // One slow input must not use up the search. Where inputs are made to outgrow the oracle, many
    // are slow.
    const double share = MAX(1, search_seconds / 10), most = oracle->limits.seconds;
    const double slowness = oracle->language == LANGUAGE_JAVA     ? 4
                            : oracle->language == LANGUAGE_PYTHON ? 2
                                                                  : 1;
    const double usual = MIN(problem->finds_reach ? share * slowness / 5 : share, most);
    problem->reach =
        reach_new((struct reach_terms){problem->finds_reach ? usual / 20 : usual, usual, most});
}
