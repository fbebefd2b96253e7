#include "pack/package.h"

#include <string.h>

char *test_name(const struct package *package, size_t test) {
    const struct pack *pack = package->pack;
    const char *name = pack->whole->name;
    // Luogu wants one run of digits in a name, which a problem called p1001 would break.
    if (package->layout == LAYOUT_LUOGU && strpbrk(name, "0123456789"))
        name = "test";
    if (package->layout != LAYOUT_KATTIS)
        return text_format("%s%03zu", name, test + 1);
    if (test > 0 && pack->is_scored)
        return text_format("data/secret/" KATTIS_GROUP "/%s%03zu", pack->tests[test].subtask + 1,
                           name, test + 1);
    return text_format("data/%s/%s%03zu", test == 0 ? "sample" : "secret", name, test + 1);
}
