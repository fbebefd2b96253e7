#include "format/build.h"

#include "base/memory.h"
#include "format/allowed.h"
#include "format/check.h"
#include "format/expression.h"
#include "format/ranges.h"
#include "format/scan.h"

#include <string.h>

static bool assign(struct builder *builder, const struct name *name, wide value) {
    struct bounds *bounds = &builder->bounds;
    bounds->broken = NULL;
    if (bounds_narrow(bounds, name, point(value)))
        return true;
    builder->broken = bounds->broken                     ? bounds->broken->place.line
                      : value < bounds->of[name->id].low ? name->low_from
                                                         : name->high_from;
    return false;
}

static bool could_take(struct builder *builder, const struct name *name, wide rank) {
    const size_t changes = builder->bounds.change_count;
    const bool taken = assign(builder, name, value_at(name, rank));
    bounds_undo(&builder->bounds, changes);
    return taken;
}

// For n % k = r, once k and r are known: the neighbours of a value would seldom do.
static wide with_remainder(struct builder *builder, const struct name *name, wide wanted) {
    for (size_t i = 0; i < name->rule_count; i++) {
        const struct rule *rule = name->rules[i];
        if (rule->kind != RULE_EQUAL || rule->left->operation != OP_MODULO ||
            bare_name(rule->left->left) != name)
            continue;
        const struct range step = bounds_range(&builder->bounds, rule->left->right),
                           remainder = bounds_range(&builder->bounds, rule->right);
        if (!is_point(step) || !is_point(remainder) || step.low < 1 || step.low > INT64_MAX ||
            wide_abs(remainder.low) > INT64_MAX)
            continue;
        wanted -= operate(OP_MODULO, wanted - remainder.low, step.low);
        wanted += wanted < builder->bounds.of[name->id].low ? step.low : 0;
    }
    return wanted;
}

bool settle_near(struct builder *builder, const struct name *name, wide wanted) {
    enum { SINGLE_STEPS = 12 };
    const struct range range = builder->bounds.of[name->id];
    wanted = clamp(wanted, range.low, range.high);
    if (assign(builder, name, wanted))
        return true;
    wanted = with_remainder(builder, name, wanted);
    const struct range ranks = ranks_in(name, range);
    const wide start = clamp(rank_of(name, wanted), ranks.low, ranks.high);
    if (is_empty(ranks) || assign(builder, name, value_at(name, start)))
        return !is_empty(ranks);
    for (wide step = 1, last = 0; start + last < ranks.high || start - last > ranks.low;
         last = step, step += step < SINGLE_STEPS ? 1 : step)
        for (wide sign = -1; sign <= 1; sign += 2) {
            wide far = clamp(start + sign * step, ranks.low, ranks.high),
                 near = clamp(start + sign * last, ranks.low, ranks.high);
            if (far == near || !could_take(builder, name, far))
                continue;
            while (wide_abs(far - near) > 1) {
                const wide middle = (far + near) / 2;
                *(could_take(builder, name, middle) ? &far : &near) = middle;
            }
            return assign(builder, name, value_at(name, far));
        }
    return false;
}

static bool fill_string(struct builder *builder, const struct name *string, size_t row,
                        wide length) {
    struct values *values = builder->values;
    if (length > INPUT_MOST_BYTES - (wide)values->letter_count)
        return false;
    char *letters = add_letters(values, string, row, (size_t)length);
    builder->made += (uint64_t)length / 8;
    builder->proposer->spell(builder->proposer, builder, string, letters, (size_t)length);
    mend_letters(builder, string, letters, (size_t)length);
    const struct scope *scope = string->scope;
    for (size_t i = scope->stored_count; i < scope->name_count; i++)
        if (scope->names[i]->of == string &&
            !assign(builder, scope->names[i], string_fact(values, scope->names[i], row)))
            return false;
    return true;
}

static bool fill(struct builder *builder, const struct name *name, size_t row) {
    const struct range *range = &builder->bounds.of[name->id];
    if (name->choice && !is_chosen(&builder->bounds, name->choice, name->branches))
        return true;
    const wide wanted = builder->proposer->propose(builder->proposer, builder, name);
    builder->made++;
    if (name->is_free && is_allowed(name, clamp(wanted, range->low, range->high))) {
        *cell_at(builder->values, name, row) = (int64_t)clamp(wanted, range->low, range->high);
        return true;
    }
    if (!settle_near(builder, name, wanted))
        return false;
    *cell_at(builder->values, name, row) = (int64_t)range->low;
    return name->kind != NAME_STRING || fill_string(builder, name, row, range->low);
}

// Their values follow from the rules, but for an index; and the bounds must hear of a new row.
static bool enter_row(struct builder *builder, const struct scope *scope, size_t index) {
    for (size_t i = scope->stored_count; i < scope->name_count; i++)
        if (scope->names[i]->kind == NAME_INDEX &&
            !assign(builder, scope->names[i], (wide)index + 1))
            return false;
    const struct scope *parent = scope->parent;
    for (size_t i = parent ? parent->stored_count : 0; parent && i < parent->name_count; i++) {
        const struct name *sum = parent->names[i];
        if (sum->kind == NAME_SUM && sum->of->scope == scope &&
            !bounds_wake(&builder->bounds, sum)) {
            builder->broken = builder->bounds.broken->place.line;
            return false;
        }
    }
    return true;
}

static bool is_new_tuple(struct builder *builder, const struct scope *scope, size_t row) {
    const struct format *format = builder->values->format;
    for (size_t i = 0; i < format->structure_count; i++) {
        const struct structure *structure = &format->structures[i];
        if (structure->kind == DISTINCT && scope_of(structure) == scope &&
            has_tuple(builder->values, structure, row) &&
            !seen_first(&builder->seen[i], tuple_print(builder->values, structure, row))) {
            builder->broken = structure->place.line;
            return false;
        }
    }
    return true;
}

static bool build_rows(struct builder *builder, const struct scope *scope, size_t parent_row);

static bool build_row(struct builder *builder, const struct scope *scope, size_t row,
                      size_t index) {
    if (!enter_row(builder, scope, index))
        return false;
    struct name *const *names =
        builder->proposer->start_row(builder->proposer, builder, scope, index);
    for (size_t i = 0; i < scope->stored_count; i++)
        if (!fill(builder, names[i], row))
            return false;
    for (size_t i = 0; i < scope->child_count; i++)
        if (!build_rows(builder, scope->children[i], row))
            return false;
    return is_new_tuple(builder, scope, row);
}

// Adds the row's terms to the sums of its scope, or starts or ends those.
enum tallying { TALLY_START, TALLY_ROW, TALLY_END };

static bool tally(struct builder *builder, const struct scope *scope, enum tallying step,
                  size_t count) {
    struct bounds *bounds = &builder->bounds;
    const struct scope *parent = scope->parent;
    for (size_t i = parent->stored_count; i < parent->name_count; i++) {
        const struct name *sum = parent->names[i], *term = sum->of;
        if (sum->kind != NAME_SUM || term->scope != scope)
            continue;
        struct running_sum *tally = &bounds->tallies[sum->id];
        const bool has_term = is_chosen(bounds, term->choice, term->branches);
        if (step == TALLY_START)
            *tally = (struct running_sum){
                0, (wide)count - 1,
                .each = hull(bounds->of[term->id], has_term ? bounds->of[term->id] : point(0))};
        else if (step == TALLY_ROW)
            *tally = (struct running_sum){
                clamp(tally->done + (has_term ? bounds->of[term->id].low : 0), -ENDLESS, ENDLESS),
                tally->rows_after - 1, .each = tally->each};
        else if (!assign(builder, sum, tally->done))
            return false;
        tally->others = range_add(point(tally->done),
                                  range_multiply(point(MAX(tally->rows_after, 0)), tally->each));
    }
    return true;
}

static bool build_row_patiently(struct builder *builder, const struct scope *scope,
                                struct rows rows, size_t index) {
    struct values *values = builder->values;
    const size_t row = rows.first + index, changes = builder->bounds.change_count,
                 letters = values->letter_count;
    const size_t scopes = scope->child_count > 0 ? values->format->scope_count : 0;
    size_t filled[MOST_SCOPES];
    for (size_t i = 0; i < scopes; i++)
        filled[i] = values->tables[i].rows;
    enum { PATIENCE_FLOOR = 200 };
    const unsigned tries = builder->tries;
    // The last of many different values may be hard to hit.
    const size_t most_tries = scopes > 0 ? 8 : 100 + 8 * MIN(rows.count, (size_t)1000);
    bool built = false;
    for (size_t i = 0;
         !built && i < most_tries &&
         builder->wasted <= builder->proposer->patience * (PATIENCE_FLOOR + builder->most_made);
         i++) {
        const uint64_t made = builder->made;
        builder->tries = tries + (unsigned)i;
        built = build_row(builder, scope, row, index) && tally(builder, scope, TALLY_ROW, 0);
        bounds_undo(&builder->bounds, changes);
        if (built)
            break;
        builder->wasted += builder->made - made + 1;
        builder->most_made = MAX(builder->most_made, builder->made);
        builder->made = made;
        memset(row_at(values, scope, row), 0, scope->width * sizeof(int64_t));
        values->letter_count = letters;
        for (size_t j = 0; j < scopes; j++)
            values->tables[j].rows = filled[j];
    }
    builder->tries = tries;
    return built;
}

static bool fill_columns(struct builder *builder, const struct scope *scope, struct rows rows) {
    struct proposer *proposer = builder->proposer;
    for (size_t i = 0; i < scope->stored_count; i++) {
        const struct name *name = scope->names[i];
        const int64_t *column =
            proposer->propose_column ? proposer->propose_column(proposer, builder, name) : NULL;
        const int64_t low = (int64_t)builder->bounds.of[name->id].low,
                      high = (int64_t)builder->bounds.of[name->id].high;
        if (!column)
            return false;
        int64_t *cells = cell_at(builder->values, name, rows.first);
        for (size_t row = 0; row < rows.count; row++)
            cells[row * scope->width] = MIN(MAX(column[row], low), high);
    }
    builder->made += rows.count * scope->stored_count;
    return true;
}

static bool build_rows(struct builder *builder, const struct scope *scope, size_t parent_row) {
    const struct format *format = builder->values->format;
    struct bounds *bounds = &builder->bounds;
    if (!is_chosen(bounds, scope->choice, scope->branches))
        return true;
    const struct range count = bounds_range(bounds, scope->count);
    if (!is_point(count) || count.low < 0 ||
        count.low > (INPUT_MOST_VALUES - (wide)builder->made) / (wide)MAX(scope->stored_count, 1) ||
        !builder->proposer->start_rows(builder->proposer, builder, scope, (size_t)count.low))
        return false;
    add_rows(builder->values, scope, parent_row, (size_t)count.low);
    const struct rows rows = rows_under(builder->values, scope, parent_row);
    builder->made += scope->stored_count == 0 ? rows.count : 0;
    if (scope->is_plain && fill_columns(builder, scope, rows))
        return true;
    for (size_t i = 0; i < format->structure_count; i++)
        if (format->structures[i].kind == DISTINCT && scope_of(&format->structures[i]) == scope)
            seen_reset(&builder->seen[i], rows.count);
    bool built = tally(builder, scope, TALLY_START, rows.count);
    bounds->entered[scope->id] = true;
    for (size_t i = 0; built && i < rows.count; i++)
        built = build_row_patiently(builder, scope, rows, i);
    bounds->entered[scope->id] = false;
    return built && tally(builder, scope, TALLY_END, 0);
}

// A line that looks like the end of its repetition shows only in the text.
static bool reads_back(const struct values *values) {
    const struct text text = print_values(values);
    char *error = NULL;
    struct values *again = scan_values(values->format, "", text, STRICT, &error);
    if (again)
        values_free(again);
    free(error);
    free(text.bytes);
    return !error;
}

struct values *build_values(const struct format *format, struct proposer *proposer,
                            const struct source_line **broken) {
    struct builder builder = {proposer, values_new(format), .bounds = bounds_open(format)};
    bool valid = build_row(&builder, format->scopes[0], 0, 0);
    // The bounds may be too wide, and know little of order and of graphs.
    if (valid)
        valid = !(builder.broken = check_values(builder.values).line) &&
                (!format->has_open_count || reads_back(builder.values));
    *broken = builder.broken;
    bounds_close(&builder.bounds);
    for (size_t i = 0; i < format->structure_count; i++)
        seen_free(&builder.seen[i]);
    if (valid)
        return builder.values;
    values_free(builder.values);
    return NULL;
}
