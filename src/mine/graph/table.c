// The pieces at the root are dealt into two bundles. All that one can become are the rows, all
// that the other can become are the columns, and a move changes either the row or the column. So
// a position needs no key and no look-up, only one byte for its value.
#include "mine/graph/table.h"

#include "base/memory.h"
#include "mine/graph/blocks.h"
#include "mine/graph/moves.h"

enum {
    LANES = 8,      // cells whose masks are gathered together, in registers
    CHUNK = 256,    // columns filled at a time
    VALUES = 64,    // what a mask can hold
    PAIR_BITS = 12, // hold the number of any pair of such values
    // How much of the memory cap there must be for each. A larger table would leave too little
    // time and room for the win/loss search. The cap is below 2^32, so places fit in a step.
    BYTES_PER_STATE = 1 << PAIR_BITS,
    BYTES_PER_CELL = 2,
};

// A row or a column.
struct state {
    chomp_id id;
    uint32_t weight, place;
    uint32_t first_step, step_count;
    uint32_t rootless_value;
};

// A struct chomp_move between the states of an axis: its target's place, then its pair's number.
typedef uint32_t step;

// A run of states, each after all that it can become.
struct axis {
    uint32_t first, count;
    size_t limit;
};

struct table {
    struct chomp_store *store;
    struct axis rows, columns;
    uint32_t step_count;
    uint32_t max_nimber;
    size_t width; // of a row: whole groups of lanes
    uint8_t *cells;
    uint8_t *batch;            // for each column, its cells in the rows being filled
    uint64_t (*masks)[VALUES]; // for a pair of nimbers and a value, a bit for each XOR of the two
};

static uint32_t pair_number(uint32_t a, uint32_t b) {
    return MAX(a, b) * (MAX(a, b) + 1) / 2 + MIN(a, b);
}

static struct state *states(const struct table *table, const struct axis *axis) {
    return (struct state *)table->store->buffers[CHOMP_STATES].bytes + axis->first;
}

// Puts a term on an axis, after all that it can become. Stops once the axis is past its limit.
static void place(struct table *table, struct axis *axis, chomp_id id) {
    struct chomp_store *store = table->store;
    const uint32_t last_place = chomp_term(store, id)->place;
    if (axis->count > axis->limit ||
        (last_place < axis->count && states(table, axis)[last_place].id == id))
        return;
    const uint32_t count = chomp_list_moves(store, id);
    chomp_descend(store);
    for (uint32_t m = 0; m < count; m++)
        place(table, axis, chomp_moves(store, id)[m].kept);
    chomp_ascend(store);
    chomp_spend(store, count);

    struct chomp_term *term = chomp_term(store, id);
    chomp_room(store, CHOMP_STATES, (axis->first + axis->count + 1) * sizeof(struct state));
    term->place = axis->count++;
    states(table, axis)[term->place] = (struct state){
        id, term->weight, term->place, table->step_count, count, term->rootless_value};
    table->max_nimber = MAX(table->max_nimber, term->rootless_value);
    step *steps = chomp_room(store, CHOMP_STEPS, (table->step_count + count) * sizeof(step));
    for (uint32_t m = 0; m < count; m++) {
        const struct chomp_move move = chomp_moves(store, id)[m];
        table->max_nimber = MAX(table->max_nimber, MAX(move.nimbers[0], move.nimbers[1]));
        steps[table->step_count++] = chomp_term(store, move.kept)->place << PAIR_BITS |
                                     pair_number(move.nimbers[0], move.nimbers[1]);
    }
}

// For eight cells side by side, notes the values that a state's steps reach. They lie in
// one row, whose steps lead to other rows, or in one column of the batch.
static inline __attribute__((always_inline)) void see_options(const struct table *table,
                                                              const struct state *state,
                                                              const uint8_t *cells,
                                                              bool is_vertical, uint64_t *seen) {
    const size_t stride = is_vertical ? table->width : LANES;
    const step *steps = (step *)table->store->buffers[CHOMP_STEPS].bytes + state->first_step;
    uint64_t lanes[LANES] = {0};
    for (size_t i = 0; i < state->step_count; i++) {
        const uint8_t *values = cells + (steps[i] >> PAIR_BITS) * stride;
        const uint64_t *masks = table->masks[steps[i] % (1 << PAIR_BITS)];
        // There are more rows than the processor can follow by itself.
        if (is_vertical)
            __builtin_prefetch(values + CHUNK);
#pragma GCC unroll 8
        for (size_t lane = 0; lane < LANES; lane++)
            lanes[lane] |= masks[values[lane]];
    }
#pragma GCC unroll 8
    for (size_t lane = 0; lane < LANES; lane++)
        seen[lane] = lanes[lane];
}

// Fills rows of which none can become another. False if a value is too large for the masks.
static bool fill_batch(const struct table table, const struct state *rows, size_t count) {
    const struct state *columns = states(&table, &table.columns);
    for (size_t first = 0; first < table.columns.count; first += CHUNK) {
        const size_t chunk = MIN(CHUNK, table.columns.count - first);
        uint64_t vertical[LANES][CHUNK], horizontal[LANES];
        for (size_t r = 0; r < count; r++)
            for (size_t c = 0; c < chunk; c += LANES)
                see_options(&table, &rows[r], table.cells + first + c, true, &vertical[r][c]);
        for (size_t c = first; c < first + chunk; c++) {
            see_options(&table, &columns[c], table.batch, false, horizontal);
            const uint32_t rootless = columns[c].rootless_value;
            for (size_t r = 0; r < count; r++) {
                const uint64_t missing = ~(vertical[r][c - first] | horizontal[r] |
                                           UINT64_C(1) << (rows[r].rootless_value ^ rootless));
                if (!missing)
                    return false;
                table.cells[rows[r].place * table.width + c] = table.batch[c * LANES + r] =
                    (uint8_t)__builtin_ctzll(missing);
            }
        }
    }
    return true;
}

static int by_weight(const void *left, const void *right) {
    const struct state *a = left, *b = right;
    return (a->weight > b->weight) - (a->weight < b->weight);
}

static size_t mask_bytes(const struct table *table) {
    return pair_number(0, table->max_nimber + 1) * sizeof *table->masks;
}

static size_t table_bytes(const struct table *table) {
    return mask_bytes(table) + (LANES + table->rows.count) * table->width + CHUNK;
}

// The value of the last cell, or CHOMP_UNKNOWN if some value is too large for the masks.
static uint16_t fill(struct table *table) {
    struct chomp_store *store = table->store;
    const size_t row_count = table->rows.count, width = table->width;
    table->masks = chomp_renew(store, CHOMP_CELLS, table_bytes(table));
    table->batch = (uint8_t *)table->masks + mask_bytes(table);
    table->cells = table->batch + LANES * width;
    for (uint32_t a = 0; a <= table->max_nimber; a++)
        for (uint32_t b = 0; b <= a; b++)
            for (uint32_t value = 0; value < VALUES; value++)
                table->masks[pair_number(a, b)][value] =
                    UINT64_C(1) << (value ^ a) | UINT64_C(1) << (value ^ b);
    // Every move loses weight, so rows of one weight can be filled together.
    struct state *rows = states(table, &table->rows);
    qsort(rows, row_count, sizeof *rows, by_weight);
    for (size_t r = 0, count; r < row_count; r += count) {
        count = 1;
        while (count < MIN(LANES, row_count - r) && rows[r + count].weight == rows[r].weight)
            count++;
        chomp_count_positions(store, width / LANES);
        chomp_spend(store, width);
        if (!fill_batch(*table, rows + r, count))
            return CHOMP_UNKNOWN;
    }
    return (uint16_t)table->batch[(table->columns.count - 1) * LANES];
}

bool chomp_tabulate(struct chomp_store *store, chomp_id id) {
    const chomp_id half = chomp_half(store, id);
    struct table table = {.store = store};
    struct axis first = {.limit = store->max_bytes / BYTES_PER_STATE};
    place(&table, &first, half);
    if (first.count > first.limit)
        return false;
    const size_t max_cells = store->max_bytes / BYTES_PER_CELL;
    struct axis second = {first.count, 0, MIN(first.limit, max_cells / first.count)};
    place(&table, &second, chomp_exchange(store, id, CHOMP_NOTHING, half));
    if (second.count > second.limit)
        return false;
    // The batch is read at random, so it should be the short way across.
    table.rows = first.count > second.count ? first : second;
    table.columns = first.count > second.count ? second : first;
    table.width = (table.columns.count + LANES - 1) / LANES * (size_t)LANES;
    if (table.max_nimber < VALUES) {
        if (table_bytes(&table) > store->max_bytes - store->bytes)
            return false;
        chomp_term(store, id)->value = fill(&table);
        chomp_release(store, CHOMP_CELLS);
    }
    // Values too large for the masks come from long thin graphs, which the plain search can afford.
    return true;
}
