// A line of constraints: chains of comparisons, and what a comma in one means.
#include "base/memory.h"
#include "format/read/reader.h"

#include <string.h>

enum { MOST_TERMS = 128 };

struct term {
    const struct expression *expression;
    const struct token *start, *before; // the second is a comma or a comparison; NULL in the first
};

struct chain {
    struct term terms[MOST_TERMS];
    size_t count;
};

static bool follows_comma(const struct chain *chain, size_t i) {
    return i < chain->count && chain->terms[i].before && *chain->terms[i].before->text == ',';
}

// Where the terms end that commas join to the one at `first`.
static size_t list_end(const struct chain *chain, size_t first, size_t end) {
    size_t next = first + 1;
    while (next < end && follows_comma(chain, next))
        next++;
    return next;
}

// '<' or '>'; anything else leads nowhere.
static char direction_before(const struct chain *chain, size_t i) {
    return *chain->terms[i].before->text;
}

static const struct expression *other_subscript(const struct expression *a,
                                                const struct expression *in, bool any_name) {
    if (!a || !in)
        return NULL;
    if (!a->name) {
        const struct expression *found = other_subscript(a->left, in, any_name);
        return found ? found : other_subscript(a->right, in, any_name);
    }
    if (in->name)
        return a->word && in->word && strcmp(a->word, in->word) != 0 &&
                       (a->name == in->name || (any_name && strlen(a->word) == strlen(in->word)))
                   ? in
                   : NULL;
    const struct expression *found = other_subscript(a, in->left, any_name);
    return found ? found : other_subscript(a, in->right, any_name);
}

static void require_one_subscript(struct reader *reader, const struct expression *a,
                                  const struct expression *b, bool any_name) {
    const struct expression *other = other_subscript(a, b, any_name);
    if (other)
        refuse(reader, other->place,
               "i and j would be read as the same place; for a list's order write "
               "'%s sorted', '%s increasing' or '%s distinct'",
               other->name->text, other->name->text, other->name->text);
}

static void compare(struct reader *reader, const char *sign, const struct expression *a,
                    const struct expression *b, struct place place) {
    require_one_subscript(reader, a, b, true);
    struct comparison *made = *reader->last_comparison = keep(reader, 1, sizeof *made);
    reader->last_comparison = &made->next;
    const enum rule_kind kind = *sign == '='   ? RULE_EQUAL
                                : *sign == '!' ? RULE_DIFFERENT
                                : sign[1]      ? RULE_AT_MOST
                                               : RULE_LESS;
    *made = (struct comparison){kind, *sign == '>' ? b : a, *sign == '>' ? a : b, .place = place};
}

// A statement means the ends of a chain to hold even where its middle is missing.
static bool holds_past_the_middle(const struct expression *a, const struct expression *b) {
    const struct name *first = bare_name(a), *second = bare_name(b);
    return (first && (first->choice || !b->has_names)) ||
           (second && (second->choice || !a->has_names));
}

static void add_chain(struct reader *reader, const struct chain *chain, size_t first, size_t end) {
    if (list_end(chain, first, end) == end)
        refuse(reader, chain->terms[first].expression->place,
               "this is compared with nothing; write, say, 1 <= n <= 10");
    for (size_t list = first, next; (next = list_end(chain, list, end)) < end; list = next) {
        const struct token *sign = chain->terms[next].before;
        for (size_t far = next; far < end && direction_before(chain, far) == *sign->text &&
                                (far == next || strchr("<>", *sign->text));
             far = list_end(chain, far, end))
            for (size_t i = list; i < next; i++)
                for (size_t j = far; j < list_end(chain, far, end); j++) {
                    const struct expression *a = chain->terms[i].expression,
                                            *b = chain->terms[j].expression;
                    if (far == next || holds_past_the_middle(a, b))
                        compare(reader, sign->text, a, b, sign->place);
                }
    }
}

static _Noreturn void refuse_comma(struct reader *reader, const struct chain *chain, size_t first,
                                   size_t list, const char *comma, const struct token *place) {
    const char *text = place->place.line->text, *start = text + chain->terms[first].start->offset;
    const char *end = text + reader->at->offset, *middle = text + chain->terms[list].start->offset;
    const char *list_stop = text + chain->terms[list_end(chain, list, chain->count)].before->offset;
    while (list_stop > middle && list_stop[-1] == ' ')
        list_stop--;
    const char *rest = comma + (*comma == ',' ? 1 : strlen("，"));
    rest += strspn(rest, " ");
    refuse(reader, place->place,
           "this comma can be read two ways: as the two constraints '%.*s' and '%.*s', or as "
           "one chain through '%.*s'; write one comparison or chain a line",
           (int)(comma - start), start, (int)MAX(end - rest, 0), rest, (int)(list_stop - middle),
           middle);
}

static bool stands_elsewhere(const struct chain *chain, size_t i) {
    for (size_t j = 0; j < chain->count; j++)
        if (j != i && same_expression(chain->terms[i].expression, chain->terms[j].expression))
            return true;
    return false;
}

// Of a list between two comparisons: where a new constraint starts in it, or `end` if none does.
static size_t split_of(struct reader *reader, const struct chain *chain, size_t first, size_t list,
                       size_t end) {
    size_t constants = 0;
    for (size_t i = list; i < end; i++)
        constants += !chain->terms[i].expression->has_names;
    if (end - list == 1)
        return end;
    if (constants == 1 && !chain->terms[list].expression->has_names)
        return list + 1;
    if (constants == 1 && !chain->terms[end - 1].expression->has_names)
        return end - 1;
    const bool one_way = direction_before(chain, list) == direction_before(chain, end) &&
                         strchr("<>", direction_before(chain, end));
    const struct expression *bound = chain->terms[first].expression;
    if (constants == 0 && one_way && list == first + 1 &&
        (!bound->has_names || (bound->operation == OP_SUBTRACT && !bound->left->has_names)))
        return end;
    if (end - list == 2 && (constants == 2 || !one_way || stands_elsewhere(chain, list + 1)))
        return list + 1;
    const struct token *comma = chain->terms[list + 1].before;
    refuse_comma(reader, chain, first, list, comma->place.line->text + comma->offset, comma);
}

static void add_chains(struct reader *reader, const struct chain *chain) {
    size_t first = 0;
    for (size_t i = 0; i < chain->count * chain->count; i++)
        require_one_subscript(reader, chain->terms[i / chain->count].expression,
                              chain->terms[i % chain->count].expression, false);
    for (size_t list = list_end(chain, 0, chain->count), end; list < chain->count; list = end) {
        if ((end = list_end(chain, list, chain->count)) == chain->count)
            break;
        const struct token *last = chain->terms[end].before - 1;
        const char *comma = strchr(last->place.line->text + last->offset, ',');
        if (end == list + 1 && last->may_be_two && comma)
            refuse_comma(reader, chain, first, list, comma, last);
        const size_t split = split_of(reader, chain, first, list, end);
        if (split < end) {
            add_chain(reader, chain, first, split);
            first = split;
        }
    }
    add_chain(reader, chain, first, chain->count);
}

static void parse_constraint(struct reader *reader) {
    struct chain chain = {.count = 0};
    bool compares = false;
    for (const struct token *before = NULL;; before = reader->at++) {
        if (chain.count == MOST_TERMS)
            refuse(reader, reader->at->place, "a line may compare %d terms", MOST_TERMS);
        const struct token *start = reader->at;
        chain.terms[chain.count++] = (struct term){parse_expression(reader), start, before};
        compares |= is_comparison(reader->at);
        if (!is_comparison(reader->at) && !(sees(reader, ",") && reader->at[1].kind != TOKEN_END))
            break;
    }
    if (!starts_structure(reader->at)) {
        if (reader->at->kind != TOKEN_END && !sees(reader, ",") && !sees(reader, ";") &&
            !sees(reader, "."))
            refuse_token(reader, "an operator such as * or <=, or the end of the line");
        add_chains(reader, &chain);
        return;
    }
    if (compares && !follows_comma(&chain, chain.count - 1))
        refuse(reader, reader->at->place, "write this on a line of its own");
    const struct token *words = reader->at;
    if (!compares && chain.count > 1 && sees(reader, "distinct"))
        refuse(reader, chain.terms[1].before->place,
               "this comma can be read two ways: write '(a, b) distinct' "
               "for no pair twice, or 'a distinct' and 'b distinct' on two lines");
    for (size_t i = compares ? chain.count - 1 : 0; i < chain.count; i++) {
        reader->at = words;
        parse_structure(reader, chain.terms[i].expression);
    }
    chain.count--;
    if (compares)
        add_chains(reader, &chain);
}

void parse_constraints(struct reader *reader) {
    do
        parse_constraint(reader);
    while ((takes(reader, ",") || takes(reader, ";")) && reader->at->kind != TOKEN_END);
    takes(reader, ".");
    if (reader->at->kind != TOKEN_END)
        refuse_token(reader, "the end of the line");
}
