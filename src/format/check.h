// Whether values keep their format's constraints.
#pragma once

#include "format/values.h"

struct breach {
    const struct source_line *line; // of the constraint; NULL if all are kept
    const struct name *name;        // with the row, the value where it shows; may be NULL
    size_t row;
    char what[200];
};

struct breach check_values(const struct values *values);

// Widens each name's range to hold its values in this valid input.
void widen_to_values(struct range seen[MOST_NAMES], const struct values *values);

// Of a value beyond its name's own range or set.
struct breach breach_of_range(const struct format *format, const struct name *name, wide value);

// "WHAT, which breaks 'CONSTRAINT' (FILE:LINE)", in new memory.
char *describe_breach(const struct breach *breach);

// Of the first of these rows that breaks it. Only a graph has vertices.
struct breach check_structure(const struct values *values, const struct structure *structure,
                              struct rows rows, struct range vertices);

// Of a row's values of these names, for "distinct".
uint64_t tuple_print(const struct values *values, const struct structure *structure, size_t row);
bool has_tuple(const struct values *values, const struct structure *structure, size_t row);

// The value of a name that is worked out from one string.
wide string_fact(const struct values *values, const struct name *name, size_t row);
