// The words of a command, or an environment. Zeroed, the list is empty.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

struct words {
    char **items; // owned; ends with NULL once there is any
    size_t count, capacity;
};

__attribute__((format(printf, 2, 3))) void words_add(struct words *words, const char *format, ...);

// Adds the words of a list that ends with NULL.
void words_add_all(struct words *words, const char *const *list);
#define WORDS_ADD(words, ...) words_add_all(words, (const char *const[]){__VA_ARGS__, NULL})

bool words_have(const struct words *words, const char *word);

// As a line for a shell.
void words_print(FILE *out, const struct words *words);

void words_free(struct words *words);
