#include "engine/tokens.h"

#include <ctype.h>

static size_t skip_space(struct text text, size_t at) {
    while (at < text.size && isspace((unsigned char)text.bytes[at]))
        at++;
    return at;
}

bool same_tokens(struct text a, struct text b) {
    size_t i = skip_space(a, 0), j = skip_space(b, 0);
    while (i < a.size && j < b.size) {
        if (a.bytes[i++] != b.bytes[j++])
            return false;
        const size_t next_i = skip_space(a, i), next_j = skip_space(b, j);
        if ((next_i > i || i == a.size) != (next_j > j || j == b.size))
            return false;
        i = next_i;
        j = next_j;
    }
    return i == a.size && j == b.size;
}
