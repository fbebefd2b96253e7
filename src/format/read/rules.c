// The rules that the constraints state.
#include "base/memory.h"
#include "base/sort.h"
#include "format/allowed.h"
#include "format/read/reader.h"

#include <string.h>

struct rule *add_rule(struct reader *reader, enum rule_kind kind, const struct expression *left,
                      const struct expression *right, struct place place) {
    struct format *format = reader->format;
    if (format->rule_count == MOST_RULES)
        refuse(reader, place, "a format may have %d comparisons", MOST_RULES);
    const unsigned decimals = right ? MAX(left->decimals, right->decimals) : 0;
    struct rule *rule = keep(reader, 1, sizeof *rule);
    *rule = (struct rule){kind, with_decimals(reader, left, decimals),
                          right ? with_decimals(reader, right, decimals) : NULL, place,
                          .id = format->rule_count};
    innermost(reader, right, innermost(reader, left, format->scopes[0]));
    return format->rules[format->rule_count++] = rule;
}

static int64_t member_value(struct reader *reader, const struct name *name,
                            const struct expression *written) {
    if (name->kind == NAME_WORD) {
        if (written->has_names || !written->word || !*written->word ||
            strpbrk(written->word, " \t"))
            refuse(reader, written->place, "write a word in quotes, with no space in it");
        return word_number(reader, written->word);
    }
    const struct expression *value =
        with_decimals(reader, lower_constant(reader, written), name->decimals);
    if (value->decimals > name->decimals)
        refuse(reader, written->place, "write '%s has %u decimals' too", name->text,
               value->decimals);
    if (value->number != (int64_t)value->number)
        refuse(reader, written->place, "this is too large: a value has 64 bits");
    return (int64_t)value->number;
}

static void add_set(struct reader *reader, const struct comparison *set) {
    struct name *name = set->left->name;
    int64_t *members = keep(reader, set->member_count, sizeof *members);
    for (size_t i = 0; i < set->member_count; i++)
        members[i] = member_value(reader, name, set->members[i]);
    sort_numbers(members, set->member_count);
    size_t count = 0;
    for (size_t i = 0; i < set->member_count; i++)
        if ((count == 0 || members[count - 1] != members[i]) && is_allowed(name, members[i]))
            members[count++] = members[i];
    if (count == 0)
        refuse(reader, set->place, "this contradicts another set of %s", name->text);
    name->set = members;
    name->set_size = count;
    name->range = (struct range){members[0], members[count - 1]};
    name->low_from = name->high_from = set->place.line;
}

static void compare_tuples(struct reader *reader, const struct comparison *written,
                           struct scope *scope) {
    const struct expression *a = written->left, *b = written->right, *same = NULL;
    wide count = 0;
    for (; a && b && a->operation == OP_TUPLE && b->operation == OP_TUPLE;
         a = a->right, b = b->right, count++) {
        const struct expression *pair[] = {a->left, b->left};
        lower_pair(reader, pair, scope);
        const struct expression *one = combine(reader, OP_SAME, pair[0], pair[1]);
        same = same ? combine(reader, OP_ADD, same, one) : one;
    }
    if (a || b || !same)
        refuse(reader, written->place, "write as many terms in brackets on both sides");
    add_rule(reader, written->kind == RULE_EQUAL ? RULE_EQUAL : RULE_LESS, same,
             number_at(reader, count, written->place), written->place);
}

static bool has_real_name(const struct expression *expression) {
    return expression && ((expression->name && expression->name->decimals) ||
                          has_real_name(expression->left) || has_real_name(expression->right));
}

static void add_comparison(struct reader *reader, const struct comparison *written) {
    struct scope *scope = innermost(reader, written->right,
                                    innermost(reader, written->left, reader->format->scopes[0]));
    const struct expression *pair[] = {written->left, written->right};
    if (written->kind < RULE_EQUAL) {
        pair[0] = lower(reader, pair[0], scope);
        pair[1] = lower(reader, pair[1], scope);
    } else if (pair[0]->operation == OP_TUPLE || pair[1]->operation == OP_TUPLE) {
        compare_tuples(reader, written, scope);
        return;
    } else {
        lower_pair(reader, pair, scope);
    }
    for (size_t i = 0; i < 2; i++)
        if (bare_name(pair[i]) && !has_real_name(pair[i]) && !pair[!i]->has_names &&
            pair[!i]->number % wide_power(10, pair[!i]->decimals) != 0)
            refuse(reader, pair[!i]->place,
                   "%s is a whole number, unless you write '%s has %u decimals'",
                   pair[i]->name->text, pair[i]->name->text, pair[!i]->decimals);
    add_rule(reader, written->kind, pair[0], pair[1], written->place);
}

static const struct expression *lower_whole(struct reader *reader, const struct expression *written,
                                            struct scope *scope) {
    const struct expression *lowered = lower(reader, written, scope);
    if (lowered->decimals)
        refuse(reader, written->place, "this must be a whole number");
    return lowered;
}

static void lower_counts(struct reader *reader) {
    const struct format *format = reader->format;
    for (size_t i = 1; i < format->scope_count; i++) {
        struct scope *scope = format->scopes[i];
        struct name *passes = bare_name(scope->count);
        if (!passes || passes->kind != NAME_PASSES) {
            scope->count = lower_whole(reader, scope->count, scope->parent);
            continue;
        }
        add_rule(reader, RULE_AT_MOST, lower_whole(reader, passes->term->left, scope->parent),
                 scope->count, scope->place);
        add_rule(reader, RULE_AT_MOST, scope->count,
                 lower_whole(reader, passes->term->right, scope->parent), scope->place);
    }
}

static void bound_by(struct reader *reader, struct name *name, const struct expression *low,
                     const struct expression *high, struct place place) {
    add_rule(reader, RULE_AT_MOST, low, name_at(reader, name, place), place);
    add_rule(reader, RULE_AT_MOST, name_at(reader, name, place), high, place);
}

static void lower_structure(struct reader *reader, struct structure *structure) {
    const struct place place = structure->place;
    struct scope *scope = reader->format->scopes[0];
    for (size_t i = 0; i < structure->name_count; i++)
        scope = innermost(reader, name_at(reader, structure->names[i], place), scope);
    for (size_t i = 0; i < structure->name_count; i++) {
        struct name *name = structure->names[i];
        if (name->scope != scope || !scope->parent)
            refuse(reader, place, "%s must be in %s list or repetition", name->text,
                   scope->parent ? "the same" : "a");
        if (structure->kind != DISTINCT &&
            (name->kind != NAME_NUMBER || (structure->kind >= PERMUTATION && name->decimals)))
            refuse(reader, place, "this is for %snumbers, and %s is none",
                   structure->kind >= PERMUTATION ? "whole " : "", name->text);
        if (structure->kind >= PERMUTATION && name->choice != scope->choice)
            refuse(reader, place, "this needs %s in every line of its repetition", name->text);
        if (name->kind == NAME_STRING)
            structure->names[i] = print_of(reader, name);
    }
    if (structure->kind == PERMUTATION)
        bound_by(reader, structure->names[0], number_at(reader, 1, place), scope->count, place);
    if (structure->kind != GRAPH)
        return;
    structure->first = lower_whole(reader, structure->first, reader->format->scopes[0]);
    structure->last = lower_whole(reader, structure->last, reader->format->scopes[0]);
    if (innermost(reader, structure->last, innermost(reader, structure->first, scope->parent)) !=
        scope->parent)
        refuse(reader, structure->last->place, "the vertices must be the same for every edge");
    for (size_t i = 0; i < 2; i++)
        bound_by(reader, structure->names[i], structure->first, structure->last, place);
}

static const struct expression *equals_literal(struct reader *reader, const struct item *item,
                                               const char *literal, struct place place) {
    if (item->literal)
        return number_at(reader, strcmp(item->literal, literal) == 0, place);
    struct name *name = item->name;
    const struct expression *pair[] = {
        name_at(reader, name, place),
        new_expression(reader, (struct expression){OP_WORD, .word = literal, .place = place})};
    char *end;
    const int64_t number = strtoll(literal, &end, 10);
    if (name->kind == NAME_NUMBER)
        return *end || name->decimals
                   ? number_at(reader, 0, place)
                   : combine(reader, OP_SAME, pair[0], number_at(reader, number, place));
    if (name->kind == NAME_WORD)
        word_number(reader, literal);
    lower_pair(reader, pair, name->scope);
    return combine(reader, OP_SAME, pair[0], pair[1]);
}

// Where a pass's first line has a fixed number of tokens, a rule keeps it from looking like the
// end.
static void keep_from_the_end(struct reader *reader, const struct line *line) {
    for (; line; line = line->next) {
        keep_from_the_end(reader, line->inner);
        if (!line->passes || !line->next)
            continue;
        const struct place place = line->next->place;
        const struct item *item = line->inner->items, *end = line->next->items;
        const struct expression *same = number_at(reader, 0, place);
        wide count = 0;
        for (; item && end && !item->is_list && count < MOST_IN_TUPLE;
             item = item->next, end = end->next, count++)
            same = combine(reader, OP_ADD, same, equals_literal(reader, item, end->literal, place));
        if (!item && !end)
            add_rule(reader, RULE_LESS, same, number_at(reader, count, place), place)->implied =
                true;
    }
}

void make_rules(struct reader *reader) {
    struct format *format = reader->format;
    lower_counts(reader);
    for (const struct comparison *written = reader->comparisons; written; written = written->next)
        if (!written->right)
            add_set(reader, written);
    for (const struct comparison *written = reader->comparisons; written; written = written->next)
        if (written->right)
            add_comparison(reader, written);
    for (size_t i = 0; i < format->structure_count; i++)
        lower_structure(reader, &format->structures[i]);
    keep_from_the_end(reader, format->lines);
}
