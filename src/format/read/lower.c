// From expressions as they are written to those that are evaluated: whole numbers and names alone.
#include "base/memory.h"
#include "base/seen.h"
#include "format/read/reader.h"

#include <assert.h>
#include <string.h>

const struct expression *number_at(struct reader *reader, wide number, struct place place) {
    return new_expression(reader, (struct expression){OP_NUMBER, .number = number, .place = place});
}

const struct expression *name_at(struct reader *reader, struct name *name, struct place place) {
    return new_expression(reader, (struct expression){OP_NAME, .name = name,
                                                      .decimals = name->decimals, .place = place});
}

static const struct expression *fold(struct reader *reader, struct expression made) {
    if (made.decimals > 2 * MOST_DECIMALS)
        refuse(reader, made.place, "this has over %d decimals", 2 * MOST_DECIMALS);
    if (made.left->has_names || (made.right && made.right->has_names))
        return new_expression(reader, made);
    const wide number =
        operate(made.operation, made.left->number, made.right ? made.right->number : 0);
    if (wide_abs(number) >= ENDLESS)
        refuse(reader, made.place,
               number == UNDEFINED
                   ? "this has no value: it divides by zero, or has a negative power"
                   : "this is too large: a number may have 36 digits, and a value 64 bits");
    return new_expression(reader,
                          (struct expression){OP_NUMBER, .number = number,
                                              .decimals = made.decimals, .place = made.place});
}

const struct expression *with_decimals(struct reader *reader, const struct expression *a,
                                       unsigned decimals) {
    if (a->decimals >= decimals)
        return a;
    const struct expression *factor =
        number_at(reader, wide_power(10, decimals - a->decimals), a->place);
    return fold(reader, (struct expression){OP_MULTIPLY, a, factor, .decimals = decimals,
                                            .place = a->place});
}

const struct expression *combine(struct reader *reader, enum operation operation,
                                 const struct expression *a, const struct expression *b) {
    assert(b || operation == OP_ABS);
    struct expression made = {operation, a, b, .decimals = a->decimals, .place = a->place};
    if (operation == OP_MULTIPLY) {
        made.decimals += b->decimals;
    } else if (operation == OP_POWER) {
        const bool small = !b->has_names && !b->decimals && wide_abs(b->number) <= MOST_DECIMALS;
        if (small && b->number < 0 && !a->has_names && a->number == 10 && !a->decimals)
            return new_expression(reader, (struct expression){OP_NUMBER, .number = 1,
                                                              .decimals = (unsigned)-b->number,
                                                              .place = a->place});
        if (b->decimals || (a->decimals && (!small || b->number < 0)))
            refuse(reader, b->place, "write a small whole power here");
        made.decimals *= a->decimals ? (unsigned)b->number : 0;
    } else if (b) {
        const unsigned decimals = MAX(a->decimals, b->decimals);
        if (decimals && operation == OP_DIVIDE)
            refuse(reader, b->place,
                   "/ rounds down, so it is for whole numbers; multiply the other side");
        made.left = with_decimals(reader, a, decimals);
        made.right = with_decimals(reader, b, decimals);
        made.decimals = operation == OP_SAME ? 0 : decimals;
    }
    return fold(reader, made);
}

// Two lists of one length, which a constraint pairs, are columns of one table.
static bool merge(struct format *format, struct scope *a, struct scope *b) {
    if (a->parent != b->parent || a->choice != b->choice || a->branches != b->branches ||
        !same_expression(a->count, b->count))
        return false;
    struct scope *kept = a->id < b->id ? a : b, *gone = a->id < b->id ? b : a;
    gone->merged = kept;
    for (size_t i = 0; i < format->name_count; i++)
        format->names[i]->scope = format->names[i]->scope == gone ? kept : format->names[i]->scope;
    for (size_t i = 0; i < format->scope_count; i++)
        format->scopes[i]->parent =
            format->scopes[i]->parent == gone ? kept : format->scopes[i]->parent;
    return true;
}

static struct scope *ancestor_at(struct scope *scope, size_t depth) {
    while (scope->merged || scope->depth > depth)
        scope = scope->merged ? scope->merged : scope->parent;
    return scope;
}

struct scope *innermost(struct reader *reader, const struct expression *expression,
                        struct scope *scope) {
    if (!expression || (expression->operation >= OP_SUM && expression->operation <= OP_COUNT))
        return scope;
    const struct name *name = expression->name;
    if (!name)
        return innermost(reader, expression->right, innermost(reader, expression->left, scope));
    for (size_t depth = 1; depth <= MIN(scope->depth, name->scope->depth); depth++) {
        struct scope *a = ancestor_at(scope, depth), *b = ancestor_at(name->scope, depth);
        if (a != b && !merge(reader->format, a, b))
            refuse(reader, expression->place,
                   "the values of %s have no partners in the list or repetition of line %u; "
                   "only those of one pass, or of lists of one length, go together",
                   name->text, a->place.line->number);
    }
    return name->scope->depth >= scope->depth ? name->scope : ancestor_at(scope, scope->depth);
}

static struct name *hidden(struct reader *reader, struct name wanted, const struct name *like) {
    for (size_t i = 0; i < reader->format->name_count; i++) {
        struct name *name = reader->format->names[i];
        if (name->kind == wanted.kind && name->scope == wanted.scope && name->of == wanted.of &&
            name->letter == wanted.letter && same_expression(name->term, wanted.term))
            return name;
    }
    struct name *name = new_name(reader, wanted.text, wanted.kind, wanted.scope, wanted.place);
    name->of = wanted.of;
    name->letter = wanted.letter;
    name->term = wanted.term;
    name->decimals = wanted.decimals;
    name->choice = like ? like->choice : NULL;
    name->branches = like ? like->branches : 0;
    return name;
}

struct name *sum_of(struct reader *reader, struct name *term, const char *text,
                    struct place place) {
    const struct scope *scope = term->scope;
    return hidden(reader,
                  (struct name){text, NAME_SUM, .scope = scope->parent, .place = place,
                                .decimals = term->decimals, .of = term},
                  &(struct name){.choice = scope->choice, .branches = scope->branches});
}

struct name *print_of(struct reader *reader, struct name *string) {
    return hidden(reader,
                  (struct name){string->text, NAME_PRINT, .scope = string->scope,
                                .place = string->place, .of = string},
                  string);
}

static void gather_branches(struct reader *reader, const struct expression *expression,
                            struct name *like) {
    if (!expression)
        return;
    const struct name *name = expression->name;
    if (name &&
        (name->kind == NAME_SUM || (name->choice && like->choice && name->choice != like->choice)))
        refuse(reader, expression->place,
               "this cannot be part of a sum; give it a constraint of its own");
    if (name && name->choice) {
        like->branches = like->choice ? like->branches & name->branches : name->branches;
        like->choice = name->choice;
    }
    gather_branches(reader, expression->left, like);
    gather_branches(reader, expression->right, like);
}

static struct name *add_up(struct reader *reader, const struct expression *term, const char *text,
                           struct place place) {
    struct scope *scope = innermost(reader, term, reader->format->scopes[0]);
    if (!scope->parent)
        refuse(reader, place, "this is in no list or repetition, so there is nothing to add up");
    struct name like = {0}, *name = bare_name(term);
    gather_branches(reader, term, &like);
    if (!name)
        name = hidden(reader,
                      (struct name){text, NAME_TERM, .scope = scope, .place = place,
                                    .decimals = term->decimals, .term = term},
                      &like);
    return sum_of(reader, name, text, place);
}

static const struct expression *lower_sum(struct reader *reader, const struct expression *written) {
    struct scope *scope = innermost(reader, written->left, reader->format->scopes[0]);
    const struct expression *term = lower(reader, written->left, scope);
    const bool total = written->operation == OP_TOTAL;
    struct name *sum = add_up(reader, term, "the sum", written->place);
    while (total && sum->scope->parent)
        sum = sum_of(reader, sum, "the total", written->place);
    return name_at(reader, sum, written->place);
}

static const struct expression *lower_count(struct reader *reader,
                                            const struct expression *written) {
    assert(written->left && written->right);
    struct name *name = written->left->name;
    const char *word = written->right->has_names ? NULL : written->right->word;
    const struct expression *term;
    if (name->kind == NAME_STRING && word && strlen(word) == 1) {
        if (!name->is_letter[(unsigned char)*word])
            refuse(reader, written->right->place, "%s never holds this character", name->text);
        term = name_at(reader,
                       hidden(reader,
                              (struct name){"the count", NAME_LETTERS, .scope = name->scope,
                                            .place = written->place, .of = name, .letter = *word},
                              name),
                       written->place);
        if (written->operation == OP_COUNT_EACH || !name->scope->parent)
            return term;
    } else if (written->operation == OP_COUNT_EACH || name->kind == NAME_STRING) {
        refuse(reader, written->place,
               "write a string and one character, as in count each row \"#\"");
    } else {
        const struct expression *pair[] = {written->left, written->right};
        lower_pair(reader, pair, name->scope);
        term = combine(reader, OP_SAME, pair[0], pair[1]);
    }
    struct name *sum = add_up(reader, term, "the count", written->place);
    sum->counted = written->right->has_names ? NULL : name;
    return name_at(reader, sum, written->place);
}

static bool is_text(const struct expression *written) {
    return written->operation == OP_WORD ||
           (bare_name(written) && written->name->kind != NAME_NUMBER);
}

static const struct expression *lower_text(struct reader *reader, const struct expression *written,
                                           const struct name *other) {
    struct name *name = bare_name(written);
    if (!other || !is_written(other) || other->kind == NAME_NUMBER ||
        (name ? name->kind != other->kind : !written->word))
        refuse(reader, written->place,
               "only two strings, or two words of a set, can be compared so");
    if (name)
        return name_at(reader, name->kind == NAME_STRING ? print_of(reader, name) : name,
                       written->place);
    if (other->kind == NAME_STRING)
        return number_at(reader, (int64_t)fingerprint(written->word, strlen(written->word)),
                         written->place);
    const size_t known = reader->format->words.count;
    const int64_t number = word_number(reader, written->word);
    if ((size_t)number == known)
        refuse(reader, written->place, "%s is never this word", other->text);
    return number_at(reader, number, written->place);
}

void lower_pair(struct reader *reader, const struct expression *pair[2], struct scope *scope) {
    const bool texts = is_text(pair[0]) || is_text(pair[1]);
    const struct name *name = bare_name(pair[0]) ? pair[0]->name : bare_name(pair[1]);
    for (size_t i = 0; i < 2; i++)
        pair[i] = texts ? lower_text(reader, pair[i], name) : lower(reader, pair[i], scope);
}

const struct expression *lower(struct reader *reader, const struct expression *written,
                               struct scope *scope) {
    assert(written);
    struct name *inner = written->left ? bare_name(written->left) : NULL;
    switch (written->operation) {
    case OP_NUMBER:
        return written;
    case OP_NAME:
        if (written->name->kind == NAME_STRING)
            refuse(reader, written->place, "%s is a string; for its length write len %s",
                   written->name->text, written->name->text);
        if (written->name->kind == NAME_WORD)
            refuse(reader, written->place,
                   "%s is a word; compare it only by = or !=", written->name->text);
        return name_at(reader, written->name, written->place);
    case OP_INDEX:
        if (!scope->parent)
            refuse(reader, written->place,
                   "index needs a name beside it that is in a list or a repetition");
        return name_at(
            reader,
            hidden(reader,
                   (struct name){"index", NAME_INDEX, .scope = scope, .place = written->place},
                   &(struct name){.choice = scope->choice, .branches = scope->branches}),
            written->place);
    case OP_SUM:
    case OP_TOTAL:
        return lower_sum(reader, written);
    case OP_COUNT:
    case OP_COUNT_EACH:
        return lower_count(reader, written);
    case OP_WORD:
    case OP_TUPLE:
        refuse(reader, written->place,
               "expected a number here; words and pairs are compared only by = or !=");
    default:
        break;
    }
    if (!written->right && inner && inner->kind == NAME_STRING)
        return name_at(reader, inner, written->place);
    if (written->operation == OP_LENGTH)
        refuse(reader, written->place,
               "len is for a string; give its characters, as in '%s in [a-z]'",
               inner ? inner->text : "s");
    const struct expression *left = lower(reader, written->left, scope);
    return combine(reader, written->operation, left,
                   written->right ? lower(reader, written->right, scope) : NULL);
}

const struct expression *lower_constant(struct reader *reader, const struct expression *written) {
    if (written->has_names)
        refuse(reader, written->place, "a set holds numbers, or words in quotes");
    return lower(reader, written, reader->format->scopes[0]);
}
