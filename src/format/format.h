// A .format file, once it is read.
//
// An input is a set of tables. Each list or repetition is a scope, with a row for each of its
// passes, and the whole file is the outermost one, with one row. Each name is a column of its
// scope. What constraints speak of besides, such as an index or a sum, is a name too, but a hidden
// one.
#pragma once

#include "base/text.h"
#include "base/words.h"
#include "format/wide.h"

enum {
    FORMAT_MOST_BYTES = 1 << 16,
    MOST_NESTING = 8,
    MOST_EXPRESSION_DEPTH = 40,
    MOST_NAMES = 256, // hidden ones too
    MOST_SCOPES = 64,
    MOST_RULES = 1024,
    MOST_STRUCTURES = 64,
    MOST_BRANCHES = 64,
    MOST_IN_TUPLE = 8,
    MOST_DECIMALS = 15,
    // Of one input.
    INPUT_MOST_VALUES = 100000000,
    INPUT_MOST_BYTES = 1 << 30,
};

struct source_line {
    const char *file, *text;
    const char *said; // without its indentation and comment
    uint32_t number;
};

struct place {
    const struct source_line *line;
    uint32_t column;
};

enum operation {
    OP_NUMBER,
    OP_NAME, // of a string, its length
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_MODULO,
    OP_POWER,
    OP_MIN,
    OP_MAX,
    OP_ABS,
    OP_SAME, // 1 or 0
    // These are only as it was written, and are gone once the format is read.
    OP_WORD,
    OP_LENGTH,
    OP_INDEX,
    OP_SUM,
    OP_TOTAL,
    OP_COUNT,
    OP_COUNT_EACH,
    OP_TUPLE, // its first term, and the rest or NULL
};

struct expression {
    enum operation operation;
    const struct expression *left, *right;
    wide number;
    struct name *name;
    const char *word;  // in quotes; or a name's subscript
    unsigned decimals; // its value is the real one times ten to this
    unsigned depth;
    bool has_names;
    size_t id;
    struct place place;
};

enum name_kind {
    // In the input.
    NAME_NUMBER, // a real is held as a whole number of its last decimal
    NAME_WORD,   // from a set; held as its number among the format's words
    NAME_STRING,
    // Not written, but stored like those.
    NAME_CHOICE, // which line of a "one of"
    NAME_PASSES, // of a repetition whose count the input does not give
    // Worked out from the others.
    NAME_INDEX,
    NAME_LETTERS, // how often `letter` stands in the string `of`
    NAME_PRINT,   // a fingerprint of the string `of`
    NAME_TERM,    // `term`
    NAME_SUM,     // of the name `of`, over its scope
};

struct name {
    const char *text;
    enum name_kind kind;
    size_t id, slot; // the second in a row, if it is stored
    struct scope *scope;
    struct place place;

    // If only some lines of a "one of" have it: a bit for each.
    const struct name *choice;
    uint64_t branches;

    struct range range; // in any valid input
    const struct source_line *low_from, *high_from, *set_from;
    unsigned decimals;
    const int64_t *set; // rising; or NULL
    size_t set_size;
    int64_t step, remainder; // it leaves this remainder; the step is 1 if nothing is known
    const char *alphabet;
    bool is_letter[256], may_be_empty;

    struct name *of;
    const struct expression *term;
    char letter;
    const struct name *counted; // whose values or letters a sum counts, or NULL

    const struct rule **rules; // that may say more when its range narrows
    size_t rule_count;

    // What it is like, for those who draw and shrink it.
    bool is_size;      // decides how much follows
    bool is_counted;   // by a list or a repetition, and is not only a bound
    bool counts_cases; // it is all that the file has before a block with sizes of its own
    bool is_free;      // any value in its range will do, whatever else its row holds
    const struct expression *length; // that a string must have, or NULL
    const struct name *position_in;  // the size that it is a position in, or NULL
    const struct name *partner; // y, for the x of a point or the u of a pair of positions; or NULL
    bool is_parent;             // is at most its index
    const struct name *range_end; // r, for the l of l <= r; or NULL
};

struct scope {
    size_t id, depth;
    struct scope *parent;
    struct scope *merged; // into this one, since a constraint pairs their rows; or NULL
    const struct expression *count;
    struct place place;
    const struct name *choice; // as a name's
    uint64_t branches;

    size_t slot;  // in its parent's row: its first row, and then how many
    size_t width; // of its own rows
    // Its names: choices, the other stored ones, and then those that are worked out.
    struct name **names;
    size_t name_count, stored_count;
    struct scope **children;
    size_t child_count;
    const struct rule **rules; // that are checked in each row
    size_t rule_count;
    bool are_cases; // its rows are independent of each other, by the user's word
    bool is_plain;  // it has only free numbers from no set, so its columns can be taken one by one
};

enum rule_kind { RULE_AT_MOST, RULE_LESS, RULE_EQUAL, RULE_DIFFERENT, RULE_SUM };

struct rule {
    enum rule_kind kind;
    const struct expression *left, *right; // a sum's rule has only its name, on the left
    struct place place;
    size_t id;
    bool implied;  // by others, so it guides the generator and is not checked
    bool has_sums; // so it is checked once the row's inner scopes are
    const struct scope *scope;
    struct name **names;
    size_t name_count;
};

enum structure_kind { DISTINCT, SORTED, INCREASING, PERMUTATION, GRAPH };

struct graph_terms {
    bool tree, simple, connected, directed, acyclic;
    // From other constraints on the two ends.
    bool no_loops;
    int order; // -1 if u <= v, 1 if u >= v
};

// Holds over all rows that a scope has within one row of its parent.
struct structure {
    enum structure_kind kind;
    struct name *names[MOST_IN_TUPLE];
    size_t name_count;
    const struct expression *first, *last; // vertices
    struct graph_terms graph;
    struct place place;
};

// A literal, a value, or a list of values.
struct item {
    const char *literal;
    struct name *name;
    bool is_list;
    struct item *next;
};

// Items; or a repetition of the inner lines; or a choice among them.
struct line {
    struct item *items;
    struct scope *scope;
    struct name *choice;
    struct name *passes; // of a repetition that runs to the next line, or to the end
    struct line *inner, *next;
    struct place place;
};

struct format {
    struct line *lines;
    struct name *names[MOST_NAMES];
    struct scope *scopes[MOST_SCOPES]; // the file first; a parent before its children
    struct rule *rules[MOST_RULES];
    struct structure structures[MOST_STRUCTURES];
    size_t name_count, scope_count, rule_count, structure_count, expression_count;
    struct words words;
    bool has_open_count;
    void *memory;
};

// `extra` holds constraints from the command line. If it is no format, this returns NULL, and
// `error` becomes "FILE:LINE:COLUMN: what to write", the line, and a mark under the place.
struct format *format_read(const char *file, struct text text, const struct words *extra,
                           struct words *error);
void format_free(struct format *format);

static inline bool is_written(const struct name *name) {
    return name->kind <= NAME_STRING;
}

static inline bool is_stored(const struct name *name) {
    return name->kind <= NAME_PASSES;
}

static inline struct scope *scope_of(const struct structure *structure) {
    return structure->names[0]->scope;
}

// What the structures ask of one name's values.
struct demands {
    bool distinct, sorted;
    const struct structure *graph; // that it is an end of, or NULL
};

static inline struct demands demands_on(const struct format *format, const struct name *name) {
    struct demands demands = {0};
    for (size_t i = 0; i < format->structure_count; i++) {
        const struct structure *structure = &format->structures[i];
        const bool leads = structure->names[0] == name;
        demands.distinct |= leads && structure->name_count == 1 && structure->kind != SORTED;
        demands.sorted |= leads && (structure->kind == SORTED || structure->kind == INCREASING);
        if (structure->kind == GRAPH && (leads || structure->names[1] == name) && !demands.graph)
            demands.graph = structure;
    }
    return demands;
}

static inline bool is_within(const struct scope *inner, const struct scope *outer) {
    while (inner->depth > outer->depth)
        inner = inner->parent;
    return inner == outer;
}
