// A small format, given as plain data, and whether a text keeps it. Written from the language's
// description alone.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { MODEL_NAMES = 12, MODEL_LINES = 16, MODEL_RULES = 8, MODEL_NONE = -1 };

enum model_kind { MODEL_WHOLE, MODEL_TENTHS, MODEL_STRING }; // a string is of a, b and c

struct model_name {
    enum model_kind kind;
    long long low, high; // of a string, its length
    int list_count;      // the name that counts it, if it is a list
};

enum model_line_kind {
    MODEL_VALUES,
    MODEL_TIMES,     // the deeper lines that follow, name + offset times
    MODEL_UNTIL_END, // the same 1 to 3 times, and then the line END
    MODEL_ONE_OF,    // one of the deeper lines that follow, which start with 0, 1 and so on
};

struct model_line {
    enum model_line_kind kind;
    int depth, offset;
    int names[3], name_count;
};

enum model_rule_kind {
    MODEL_AT_MOST,    // a <= b + number
    MODEL_DIFFERENT,  // a != b
    MODEL_EQUAL,      // a = b + number
    MODEL_PRODUCT,    // a * b <= number
    MODEL_ODD,        // a % 2 = 1
    MODEL_SET,        // a in {number, number + 2, number + 7}
    MODEL_INDEX,      // a <= index + number
    MODEL_SUM,        // sum a <= number
    MODEL_EXACT_SUM,  // sum a = number
    MODEL_TOTAL,      // total a <= number
    MODEL_COUNT,      // count a 1 = number, or count a "b" = number
    MODEL_COUNT_EACH, // count each a "c" <= number
    MODEL_DISTINCT,
    MODEL_PAIRS_DISTINCT,
    MODEL_SORTED,
    MODEL_INCREASING,
    MODEL_PERMUTATION,
    MODEL_GRAPH, // (a, b) graph on 1..vertices; number holds the bits below
    MODEL_RULE_KINDS
};

enum { MODEL_SIMPLE = 1, MODEL_CONNECTED = 2, MODEL_DIRECTED = 4, MODEL_ACYCLIC = 8 };

struct model_rule {
    enum model_rule_kind kind;
    int a, b, vertices; // b is a, where there is only one name
    long long number;
};

struct model {
    struct model_name names[MODEL_NAMES];
    struct model_line lines[MODEL_LINES];
    struct model_rule rules[MODEL_RULES];
    int name_count, line_count, rule_count;
};

// The innermost list or repetition that holds the name: the same for two names if they share it,
// and MODEL_NONE if there is none.
int oracle_scope_of(const struct model *model, int name);

// The text ends with a NUL. It takes time that grows as the square of its length, or worse.
bool oracle_format_allows(const struct model *model, const char *text);
