// Other people's bytes, made harmless for a terminal or a shell.
#pragma once

#include <stddef.h>
#include <stdio.h>

// Writes what can be seen in UTF-8, and tabs, as they are. Any other byte becomes \xNN: a line
// feed, a control, and those of a character that is invisible or turns the text round.
void escape_line(FILE *out, const char *bytes, size_t size);

// Keeps line feeds and every printable character, seen or not: for a string that will be JSON.
void escape_for_json(FILE *out, const char *bytes, size_t size);

// Writes JSON text with its invisible characters as \uNNNN, which a parser reads back unchanged.
void put_json_text(FILE *out, const char *json);

// Writes one word that a shell reads back unchanged.
void escape_shell_word(FILE *out, const char *word);
