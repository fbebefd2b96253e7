// Builds valid values. Somebody proposes each, at random or from another input, and gets the
// nearest that the rules leave.
#pragma once

#include "format/bounds.h"
#include "format/values.h"

struct builder;

// The start of a struct of the proposer's own.
struct proposer {
    // Before the rows that a scope has in one row of its parent. False if it cannot give as many.
    bool (*start_rows)(struct proposer *self, struct builder *builder, const struct scope *scope,
                       size_t count);

    // Before a row, counted from 0. It may narrow the bounds. Returns the scope's stored names, in
    // the order to fill them in.
    struct name *const *(*start_row)(struct proposer *self, struct builder *builder,
                                     const struct scope *scope, size_t index);

    // A value, or a string's length; and then its letters.
    wide (*propose)(struct proposer *self, struct builder *builder, const struct name *name);
    void (*spell)(struct proposer *self, struct builder *builder, const struct name *string,
                  char *letters, size_t length);

    // All values of a name in a plain scope at once. Either the call or its result may be NULL.
    const int64_t *(*propose_column)(struct proposer *self, struct builder *builder,
                                     const struct name *name);

    uint64_t
        patience; // for each value that was made, how many may go with rows that are tried again
};

struct builder {
    struct proposer *proposer;
    struct values *values;
    struct bounds bounds;
    unsigned tries; // at the current row and those round it, before this one
    uint64_t made, most_made, wasted, letter_turn;
    struct seen seen[MOST_STRUCTURES];
    const struct source_line *broken;
};

// NULL if that led nowhere; `broken` then becomes the constraint that stood in the way, or NULL.
struct values *build_values(const struct format *format, struct proposer *proposer,
                            const struct source_line **broken);

// Gives the name the value nearest to this that the bounds allow. False if none was found.
bool settle_near(struct builder *builder, const struct name *name, wide wanted);

// Changes as few letters as it can, so that each is there as often as the bounds allow.
void mend_letters(struct builder *builder, const struct name *string, char *letters, size_t length);
