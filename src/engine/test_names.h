// The names under which people and their tools keep a test and its answer.
#pragma once

#include <stdbool.h>

// The path of the answer to this input, in new memory; or NULL.
char *answer_beside(const char *path);

// Whether the path has the name of an input, such as in1.txt or input/1, and an answer beside it.
bool is_input_by_its_answer(const char *path);

// Whether the name has one of these words, in any letter case and with no letter on either side.
bool name_has_word(const char *name, const char *const *words);

extern const char *const input_words[], *const answer_words[];
