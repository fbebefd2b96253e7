// A pattern means the same at any size. A list has up to three phases, and in each a name follows
// one rule, perhaps in a short cycle.
#include "base/memory.h"
#include "format/draw/numbers.h"
#include "format/draw/strings.h"
#include "format/recipes/recipes.h"

#include <assert.h>

enum { MOST_PHASES = 3 };

enum field {
    FIELD_RULE,
    FIELD_PHASES,
    FIELD_SPLIT,
    FIELD_PERIOD,
    FIELD_STEP,
    FIELD_WAY,
    FIELD_SIZE,
    FIELD_SLOT
};

// Of a name, or of a scope.
static uint32_t gene_of(const struct cook *cook, size_t owner, size_t phase, size_t field,
                        uint32_t bound) {
    return gene(cook->recipe, (owner + 1) << 16 | phase << 8 | field, bound);
}

#define ONE_OF(cook, owner, phase, field, list) \
    (list)[gene_of(cook, owner, phase, field, COUNT_OF(list))]

static size_t owner_of(const struct scope *scope) {
    return MOST_NAMES + scope->id;
}

// ---- Sizes

static wide largest_size(const struct format *format) {
    wide largest = 1;
    for (size_t i = 0; i < format->name_count; i++)
        if (format->names[i]->is_size)
            largest = MAX(largest, MIN(format->names[i]->range.high, INPUT_MOST_VALUES));
    return largest;
}

// All sizes fall by one factor, so that they stay in proportion.
static wide most(struct overlay *overlay, const struct name *size) {
    enum { LEAST = 12, TIMED_SHARE = 8 };
    const struct cook *cook = cook_of(overlay);
    const wide largest = largest_size(cook->format), high = MIN(size->range.high, largest);
    return cook->scale == SCALE_ODD ? high
           : cook->scale == SCALE_TRACED
               ? MAX(high * MIN(root_of(largest, 2), 450) / largest, LEAST)
               : MAX(high / TIMED_SHARE, LEAST);
}

static wide odd_size(struct cook *cook, const struct name *name, struct range range) {
    enum { LARGEST = 2100 };
    static const wide times[] = {1, 1, 1, 2, 2, 4};
    struct choices choices = choices_seeded(gene_of(cook, name->id, 1, FIELD_SIZE, 256), 1);
    const wide top = MIN(range.high, range.low + LARGEST);
    if (gene_of(cook, name->id, 2, FIELD_SIZE, 2))
        return draw_number(
            &(struct number_style){.pool = choose_one_in(&choices, 4) ? POOL_ROUND : POOL_SCALES},
            &choices, (struct range){range.low, top}, 0);
    const wide constant = choose_constant(cook->clues, &choices, (int64_t)range.low, (int64_t)top);
    return constant * times[choose(&choices, COUNT_OF(times))] + choose_one_in(&choices, 4);
}

static wide size(struct overlay *overlay, const struct name *name, struct range range, wide drawn) {
    struct cook *cook = cook_of(overlay);
    const uint32_t way = gene_of(cook, name->id, 0, FIELD_SIZE, 16);
    if (name->counts_cases)
        return way < 11 ? range.low : drawn;
    if (cook->scale == SCALE_ODD) {
        // One that an earlier size holds down is often best next to that bound.
        const bool is_held = drawn == range.high && range.high < name->range.high;
        return is_held && way < 10 ? drawn - way % 3 : MIN(odd_size(cook, name, range), drawn);
    }
    return way < 9     ? drawn
           : way <= 11 ? drawn / 2
           : way == 12 ? range.low + gene_of(cook, name->id, 1, FIELD_SIZE, 3)
           : way == 13 ? drawn - 1
                       : root_of(drawn, 2) * (way - 13);
}

// ---- Values

enum rule_of_thumb {
    RULE_LOW,
    RULE_HIGH, // of a parent, so many rows back
    RULE_MIDDLE,
    RULE_RISING,
    RULE_FALLING,
    RULE_SINKING, // to the least value, at the phase's end
    RULE_BESIDE,  // the name before it in the row
    RULE_CYCLE,
    RULE_IN_PROPORTION, // to the name before it, nearly; so no item is plainly the best
    RULE_STAIRS,
    RULE_DOUBLING,
    RULE_CONSTANT,
    RULE_RANDOM,
    RULE_STYLED,
};

struct phase {
    enum rule_of_thumb rule;
    size_t first, count, period;
    wide offsets[MOST_PERIOD], step, fixed;
    struct number_style style;
};

static enum rule_of_thumb rule_for(const struct cook *cook, const struct name *name, size_t phase,
                                   size_t count) {
    static const enum rule_of_thumb
        usual[] = {RULE_LOW,          RULE_HIGH,    RULE_HIGH,    RULE_MIDDLE,   RULE_RISING,
                   RULE_RISING,       RULE_FALLING, RULE_FALLING, RULE_SINKING,  RULE_BESIDE,
                   RULE_BESIDE,       RULE_CYCLE,   RULE_STAIRS,  RULE_DOUBLING, RULE_CONSTANT,
                   RULE_RANDOM,       RULE_RANDOM,  RULE_STYLED,  RULE_STYLED,   RULE_IN_PROPORTION,
                   RULE_IN_PROPORTION},
        parents[] = {RULE_HIGH, RULE_HIGH,   RULE_HIGH,   RULE_HIGH,   RULE_HIGH,
                     RULE_LOW,  RULE_MIDDLE, RULE_RANDOM, RULE_RISING, RULE_STAIRS},
        alone[] = {RULE_LOW,      RULE_LOW,      RULE_HIGH,     RULE_HIGH,   RULE_MIDDLE,
                   RULE_CONSTANT, RULE_CONSTANT, RULE_CONSTANT, RULE_RANDOM, RULE_STYLED},
        kinds[] = {RULE_CYCLE, RULE_CYCLE, RULE_CYCLE, RULE_RANDOM};
    // What a hack leaves open is harmless, so that a failure is the hack's own.
    if (cook->recipe->hack.attack && count > 1)
        return RULE_RANDOM;
    return name->kind != NAME_NUMBER ? ONE_OF(cook, name->id, phase, FIELD_RULE, kinds)
           : count == 1              ? ONE_OF(cook, name->id, phase, FIELD_RULE, alone)
           : name->is_parent         ? ONE_OF(cook, name->id, phase, FIELD_RULE, parents)
                                     : ONE_OF(cook, name->id, phase, FIELD_RULE, usual);
}

static size_t period_of(const struct cook *cook, const struct name *name, size_t phase,
                        bool is_tree) {
    static const size_t usual[] = {1, 1, 1, 1, 1, 1, 2, 2, 3, 4},
                        trees[] = {1, 2, 3, 4, 4, 5, 5, 6};
    return is_tree ? ONE_OF(cook, name->id, phase, FIELD_PERIOD, trees)
                   : ONE_OF(cook, owner_of(name->scope), phase, FIELD_PERIOD, usual);
}

static struct phase phase_of(struct cook *cook, struct column column, size_t number, size_t first,
                             size_t count) {
    static const wide nudges[] = {0, 0, 0, 0, 1, 1, 2};
    const struct name *name = column.name;
    const wide span = column.range.high - column.range.low;
    struct phase phase = {rule_for(cook, name, number, column.count), first, count, 1, .step = 1};
    if (column.count > 1)
        phase.period = period_of(cook, name, number, name->is_parent);
    const bool has_offsets = phase.rule <= RULE_BESIDE || name->kind != NAME_NUMBER;
    for (size_t i = 0; has_offsets && i < phase.period; i++)
        phase.offsets[i] =
            name->kind != NAME_NUMBER
                ? gene_of(cook, name->id, number, FIELD_SLOT + i, (uint32_t)MIN(span + 1, 256))
            : name->is_parent
                ? gene_of(cook, name->id, number, FIELD_SLOT + i, (uint32_t)phase.period + 1)
                : ONE_OF(cook, name->id, number, FIELD_SLOT + i, nudges);
    if (phase.rule >= RULE_RISING && phase.rule <= RULE_STAIRS && name->kind == NAME_NUMBER) {
        const wide steps[] = {1, 1, 1, 2, MAX(span / (wide)count, 1)};
        phase.step = ONE_OF(cook, name->id, number, FIELD_STEP, steps);
    }
    if (phase.rule == RULE_CONSTANT || phase.rule >= RULE_RANDOM || phase.rule == RULE_CYCLE) {
        struct choices choices =
            choices_seeded(gene_of(cook, name->id, number, FIELD_WAY, 256), name->id);
        const wide cycles[] = {2, 3, root_of((wide)count, 2) + 1, (wide)count / 2 + 1};
        phase.fixed = phase.rule == RULE_CYCLE ? cycles[choose(&choices, COUNT_OF(cycles))]
                      : phase.rule == RULE_CONSTANT
                          ? choose_constant(cook->clues, &choices, (int64_t)column.range.low,
                                            (int64_t)column.range.high)
                          : 0;
        phase.style =
            phase.rule == RULE_STYLED
                ? number_style_of((enum pool)choose(&choices, POOL_COUNT), &choices, column.range)
                : (struct number_style){.pool = POOL_UNIFORM};
    }
    return phase;
}

static wide value_at_row(struct cook *cook, struct column column, const struct phase *phase,
                         size_t row, size_t shift) {
    const wide index = (wide)row - (wide)phase->first + (wide)shift, low = column.range.low,
               high = column.name->is_parent ? MIN(low + (wide)row, column.range.high)
                                             : column.range.high,
               offset = phase->offsets[index % (wide)phase->period],
               way = wide_multiply(index, phase->step);
    switch (phase->rule) {
    case RULE_LOW:
        return low + offset;
    case RULE_HIGH:
        return high - offset;
    case RULE_MIDDLE:
        return (low + high) / 2 + offset;
    case RULE_RISING:
        return low + (way + offset) % (high - low + 1);
    case RULE_FALLING:
        return high - (way + offset) % (high - low + 1);
    case RULE_SINKING:
        return low + (wide)phase->count * phase->step - way - offset;
    case RULE_BESIDE:
        return cook->last_column ? cook->last_column[row] + (offset == 2 ? -1 : offset)
               : index % 2       ? high - way / 2
                                 : low + way / 2;
    case RULE_CYCLE:
        assert(phase->fixed > 0);
        return low +
               (column.name->kind == NAME_NUMBER ? index % phase->fixed * phase->step : offset);
    case RULE_IN_PROPORTION:
        return cook->last_column
                   ? high / MAX(cook->last_name->range.high, 1) * cook->last_column[row] -
                         choose(&cook->choices, 3)
                   : high - choose(&cook->choices, 3);
    case RULE_STAIRS:
        return low + way / (root_of((wide)phase->count, 2) + 1);
    case RULE_DOUBLING:
        return (wide)1 << index % (64 - __builtin_clzll((uint64_t)MAX(high, 1)));
    case RULE_CONSTANT:
        return phase->fixed;
    default:
        return draw_number(&phase->style, &cook->choices, (struct range){low, high},
                           row ? column.values[row - 1] : low);
    }
}

void lay_pattern(struct overlay *overlay, struct column column) {
    static const size_t counts[] = {1, 1, 1, 2, 2, 2, MOST_PHASES};
    struct cook *cook = cook_of(overlay);
    const size_t owner = owner_of(column.name->scope);
    const size_t phases = column.count < 6 ? 1 : ONE_OF(cook, owner, 0, FIELD_PHASES, counts);
    // The lists of a table are alike, or move on by one, or go on from each other.
    const size_t shifts[] = {0, column.turn, column.turn * column.count},
                 shift = column.turn ? ONE_OF(cook, owner, 0, FIELD_WAY, shifts) : 0;
    if (!cook->last_name || cook->last_name->scope != column.name->scope ||
        cook->last_name->id >= column.name->id || cook->last_name->kind != NAME_NUMBER)
        cook->last_column = NULL;
    for (size_t number = 0, row = 0; number < phases; number++) {
        const size_t left = column.count - row, even = left / (phases - number),
                     splits[] = {even, even, even, 1, left - (phases - number - 1)};
        const struct phase phase = phase_of(
            cook, column, number, row,
            number + 1 == phases ? left : ONE_OF(cook, owner, number, FIELD_SPLIT, splits));
        for (; row < phase.first + phase.count; row++)
            column.values[row] = (int64_t)clamp(value_at_row(cook, column, &phase, row, shift),
                                                column.range.low, column.range.high);
    }
    cook->last_name = column.name;
    cook->last_column = column.values;
}

// The first letters of the alphabet, its last, and those that the source speaks of.
static char letter_for(const struct cook *cook, const struct name *string, size_t phase,
                       size_t slot) {
    const size_t size = strlen(string->alphabet),
                 way = gene_of(cook, string->id, phase, FIELD_SLOT + slot, 240);
    char letters[MOST_LITERALS + 3] = {string->alphabet[0], string->alphabet[1 % size],
                                       string->alphabet[size - 1]};
    size_t count = 3;
    for (size_t i = 0; i < cook->clues->literal_count; i++)
        if (string->is_letter[(uint8_t)*cook->clues->literals[i]])
            letters[count++] = *cook->clues->literals[i];
    return letters[way % count];
}

// A short cycle of letters, or a style. An echo is of the phases before, or of a literal.
static void spell_phase(struct cook *cook, const struct name *string, size_t phase, size_t row,
                        struct text letters, struct text before) {
    static const size_t periods[] = {1, 1, 2, 2, 3};
    const uint32_t wording = gene_of(cook, string->id, phase, FIELD_RULE, 2 * WORDING_COUNT);
    if (wording > WORDING_COUNT) {
        const size_t period = ONE_OF(cook, string->id, phase, FIELD_PERIOD, periods);
        for (size_t i = 0; i < letters.size; i++)
            letters.bytes[i] =
                (char)(i < period ? letter_for(cook, string, phase, i) : letters.bytes[i - period]);
        return;
    }
    const uint32_t way = gene_of(cook, string->id, phase, FIELD_WAY, 256);
    struct choices choices = choices_seeded(way, 0);
    char *literal = (char *)cook->clues->literals[way % MAX(cook->clues->literal_count, 1)];
    const struct string_style style =
        string_style_of(wording < WORDING_COUNT ? (enum wording)wording : WORDING_ECHO,
                        string->alphabet, way % 2, &choices);
    spell_in_style(&style, string->alphabet, &cook->choices, letters, row, false,
                   wording < WORDING_COUNT ? before : (struct text){literal, strlen(literal)});
}

static void spell(struct overlay *overlay, const struct name *string, size_t row,
                  struct text letters) {
    static const size_t counts[] = {1, 1, 2, 2, 2, MOST_PHASES};
    struct cook *cook = cook_of(overlay);
    const size_t phases = ONE_OF(cook, string->id, 0, FIELD_PHASES, counts);
    for (size_t number = 0, done = 0; number < phases; number++) {
        const size_t left = letters.size - done, even = left / (phases - number),
                     splits[] = {even, even, even, MIN(left, 1), left - MIN(left, 1)},
                     size = number + 1 == phases
                                ? left
                                : ONE_OF(cook, string->id, number, FIELD_SPLIT, splits);
        spell_phase(cook, string, number, row, (struct text){letters.bytes + done, size},
                    (struct text){letters.bytes, done});
        done += size;
    }
}

static struct graph_style graph(struct overlay *overlay, const struct name *end) {
    static const enum mixing mixings[] = {MIXING_NONE, MIXING_NONE, MIXING_SHUFFLED,
                                          MIXING_REVERSED};
    const struct cook *cook = cook_of(overlay);
    if (cook->recipe->hack.attack)
        return (struct graph_style){BACKBONE_RANDOM, EXTRAS_RANDOM, .parts = 1};
    const uint32_t backbone = gene_of(cook, end->id, 0, FIELD_RULE, 2 * BACKBONE_COUNT + 3);
    struct graph_style style = {.backbone = backbone >= 2 * BACKBONE_COUNT
                                                ? BACKBONE_STAR
                                                : (enum backbone)MIN(backbone, BACKBONE_CYCLIC)};
    style.extras = (enum extras)gene_of(cook, end->id, 1, FIELD_RULE, EXTRAS_COUNT);
    style.labels = (enum mixing)gene_of(cook, end->id, 0, FIELD_WAY, MIXING_ROTATED + 1);
    style.order = ONE_OF(cook, end->id, 1, FIELD_WAY, mixings);
    style.directions = ONE_OF(cook, end->id, 2, FIELD_WAY, mixings);
    style.parts = (gene_of(cook, end->id, 0, FIELD_SPLIT, 8) + 3) / 4 % 3;
    style.period = style.backbone == BACKBONE_CYCLIC ? (uint32_t)period_of(cook, end, 0, true) : 0;
    for (size_t i = 0; i < style.period; i++)
        style.back[i] = gene_of(cook, end->id, 0, FIELD_SLOT + i, style.period + 1);
    return style;
}

struct overlay pattern_overlay(enum scale scale) {
    static const wide rooms[] = {
        [SCALE_TRACED] = 4000, [SCALE_TIMED] = 200000, [SCALE_ODD] = 12000, [SCALE_LIMITS] = 0};
    return (struct overlay){
        rooms[scale], scale == SCALE_LIMITS ? NULL : most, size, lay_pattern, spell, graph};
}
