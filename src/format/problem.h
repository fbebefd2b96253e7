// A .format file as a problem for the engine.
#pragma once

#include "engine/problem.h"
#include "format/format.h"

// `where` holds more constraints. On a file that is no format, these give up and return NULL.
struct format *format_load(const char *path, const struct words *where);

struct problem *format_problem_new(const char *path, const struct words *where,
                                   uint64_t growing_inputs);

// The same problem, with its jury, under more constraints.
struct problem *format_problem_narrowed(const struct problem *whole,
                                        const struct words *constraints);

// For a validator: why the format does not allow the values of this input, as a new string; or
// NULL.
char *format_fault_in(const void *format, struct text input);

// The format's own text, which stays the problem's.
struct text format_text_of(const struct problem *problem);

// A file's bytes, or those of standard input for "-". False, with errno set, if they cannot be
// read.
bool read_input_file(const char *path, struct text *text);
