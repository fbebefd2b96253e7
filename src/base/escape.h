// Other people's bytes, made harmless for a terminal, a JSON string or a shell.
#pragma once

#include <stddef.h>
#include <stdio.h>

// Writes printable UTF-8, tabs and line feeds as they are, and any other byte as \xNN.
void escape_lines(FILE *out, const char *bytes, size_t size);

// Writes one word that a shell reads back unchanged.
void escape_shell_word(FILE *out, const char *word);
