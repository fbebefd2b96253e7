// What draw.c, sizes.c and laying.c share while an input is drawn.
#pragma once

#include "format/build.h"
#include "format/draw/aims.h"
#include "format/draw/numbers.h"
#include "format/draw/overlay.h"
#include "format/draw/strings.h"

enum sizing {
    SIZING_MOST,
    SIZING_UNIFORM,
    SIZING_LEAST,
    SIZING_NEXT,
    SIZING_SMALL,
    SIZING_ROUND,
    SIZING_SCALES,
    SIZING_NEARLY_MOST,
    SIZING_BALANCED, // as large as the other sizes of its row can be with it
    SIZING_FILLING,  // as many cases as a sum has room for at their most

};

// Of l and r, where l <= r.
enum ranging {
    RANGING_WHOLE,
    RANGING_RANDOM,
    RANGING_NESTED,
    RANGING_SINGLE,
    RANGING_TOUCHING,
    RANGING_SHORT,
    RANGING_FREE,
    RANGING_COUNT
};

// Of a sum among its rows.
enum sharing { SHARING_EVEN, SHARING_UNEVEN, SHARING_ONE_ROW, SHARING_FIRST_COME };

// How one name is drawn.
struct habit {
    bool has_style;
    struct number_style numbers;
    struct string_style strings;
    enum sizing sizing;
    enum ranging ranging;
    enum sharing sharing;
    uint64_t stretch; // of a size beyond the aim's; for a sum, its one row; for a choice, its way
    int64_t *planned; // its values in the current rows
    size_t capacity;
    bool is_planned, is_bound; // the second: by a structure, so that the plan must be kept
    bool is_laid;              // by the overlay
    bool has_next;
    wide next, last; // as the start of its range wants it; and as it was drawn
};

struct pass {
    size_t index, count;
    wide room;     // for values in one row
    wide room_end; // if a sum shares the room out: how many values there may be after the last row
    size_t times_started;
    struct name **order;
};

struct drawer {
    struct proposer proposer;
    const struct format *format;
    struct aim aim;
    struct choices *choices, spare; // the second for later tries
    struct habit *habits;           // for each name
    struct pass *passes;            // for each scope
    const struct name *odd_size;    // at the limits, the one that need not be at its most; or NULL
    bool restyles, is_cramped;
    uint32_t letters;
    wide latest; // number that was drawn
    size_t last_string_start, last_string_length;
};

static inline struct choices *choices_for(struct drawer *drawer, const struct builder *builder) {
    return builder->tries > 0 ? &drawer->spare : drawer->choices;
}

// At the limits: the hard style that this name takes, or ANY_THEME for an ordinary one.
size_t theme_for(struct drawer *drawer, struct choices *choices);

// How many rows at their most use up a sum over the scope; 0 if there is none.
wide rows_to_fill_a_sum(const struct scope *scope);

// One of the sizes, if there are several; else NULL.
const struct name *choose_odd_size(const struct format *format, struct choices *choices);

void choose_sizing(struct drawer *drawer, const struct name *name, struct choices *choices);
wide draw_size(struct drawer *drawer, struct builder *builder, const struct name *name);

void choose_sharing(struct drawer *drawer, const struct name *sum, size_t rows,
                    struct choices *choices);

// Narrows the current row's term of a sum to its share, if the rules allow that.
void share_out(struct drawer *drawer, struct builder *builder, const struct name *sum);

// Gives room for the values of the current rows.
int64_t *plan_for(struct habit *habit, size_t count, bool is_bound);

// For an aim with an overlay. The first holds the sizes down, before any is drawn.
void narrow_sizes(struct drawer *drawer, struct builder *builder);
void lay_column(struct drawer *drawer, struct builder *builder, const struct name *name,
                size_t count);
