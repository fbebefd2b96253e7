#include "engine/tokens.h"

#include <string.h>

static bool is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

struct token next_token(struct text text, struct token last) {
    const char *at = last.bytes ? last.bytes + last.size : text.bytes,
               *end = text.bytes + text.size;
    struct token token = {.line = last.bytes ? last.line : 1, .number = last.number + 1};
    for (; at < end && is_space(*at); at++)
        if (*at == '\n') {
            token.line++;
            token.number = 1;
        }
    for (token.bytes = at; at < end && !is_space(*at);)
        at++;
    token.size = (size_t)(at - token.bytes);
    return token;
}

static bool same_token(struct token a, struct token b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

struct difference first_difference(struct text expected, struct text got) {
    struct difference difference = {0};
    do {
        difference.expected = next_token(expected, difference.expected);
        difference.got = next_token(got, difference.got);
        difference.found = !same_token(difference.expected, difference.got);
    } while (!difference.found && difference.expected.size > 0);
    return difference;
}
