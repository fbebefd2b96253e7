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

    free(problem->name);
    free(problem);
}
