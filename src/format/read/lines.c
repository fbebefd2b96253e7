// The lines that stand for lines of the input.
#include "format/read/reader.h"

#include <string.h>

struct lines {
    struct reader *reader;
    const struct token_line *next; // never a constraint
    const struct name *choice;     // while a branch is read
    uint64_t branch;
};

static void advance(struct lines *lines, const struct token_line *to) {
    while (to && to->is_constraint)
        to = to->next;
    lines->next = to;
}

static void require_readable(const struct lines *lines, const struct expression *count,
                             const struct scope *scope) {
    if (!count)
        return;
    const struct name *name = count->name;
    if (count->operation >= OP_SUM || count->operation == OP_WORD)
        refuse(lines->reader, count->place, "a count is made of numbers, names and lengths");
    if (name &&
        (!is_within(scope, name->scope) ||
         (name->choice && (name->choice != lines->choice || !(name->branches & lines->branch)))))
        refuse(lines->reader, count->place, "%s has no one value here, so it cannot be a count",
               name->text);
    require_readable(lines, count->left, scope);
    require_readable(lines, count->right, scope);
}

static const struct expression *parse_count(struct lines *lines, const struct scope *scope) {
    const struct expression *count = parse_expression(lines->reader);
    require_readable(lines, count, scope);
    return count;
}

static struct name *declare(struct lines *lines, const struct token *token,
                            const struct expression *count, struct scope *scope) {
    struct reader *reader = lines->reader;
    struct name *name = find_name(reader, token->text, strlen(token->text));
    if (is_keyword(token->text))
        refuse(reader, token->place, "'%s' is a word of the language; choose another name",
               token->text);
    if (name && (!name->choice || name->choice != lines->choice || name->branches & lines->branch))
        refuse(reader, token->place,
               "%s is declared in line %u already; choose another name, or write a "
               "constraint such as '1 <= %s <= 10' or '%s distinct'",
               name->text, name->place.line->number, name->text, name->text);
    if (name && !same_expression(name->scope == scope ? NULL : name->scope->count, count))
        refuse(reader, token->place, "%s has another length in line %u; choose another name",
               name->text, name->place.line->number);
    if (!name) {
        name = new_name(reader, token->text, NAME_NUMBER,
                        count ? new_scope(reader, scope, token->place) : scope, token->place);
        name->choice = lines->choice;
    }
    name->branches |= lines->branch;
    if (count) {
        name->scope->count = count;
        name->scope->choice = name->choice;
        name->scope->branches = name->branches;
    }
    return name;
}

static struct item **add_item(struct reader *reader, struct item **last, struct item item) {
    *last = memcpy(keep(reader, 1, sizeof item), &item, sizeof item);
    return &(*last)->next;
}

static struct item **add_literals(struct reader *reader, struct item **last, const char *text,
                                  struct place place) {
    if (!*text || *text == ' ' || text[strlen(text) - 1] == ' ' || strstr(text, "  ") ||
        strchr(text, '\t'))
        refuse(reader, place,
               "in quotes, write one token or more, with single spaces between them");
    for (; *text; text += *text == ' ') {
        last = add_item(
            reader, last,
            (struct item){.literal = keep_text(reader, "%.*s", (int)strcspn(text, " "), text)});
        text += strcspn(text, " ");
    }
    return last;
}

static void parse_items(struct lines *lines, struct line *line, struct scope *scope) {
    struct reader *reader = lines->reader;
    struct item **last = &line->items;
    struct name *last_value = NULL;
    do {
        if (line->items && !reader->at->spaced)
            refuse_token(reader, "a space and the next item");
        const bool negative = takes(reader, "-");
        const struct token *token = reader->at;
        last_value = NULL;
        if (token->kind == TOKEN_NUMBER || (token->kind == TOKEN_WORD && !negative)) {
            last = add_literals(reader, last,
                                keep_text(reader, "%s%s", negative ? "-" : "", token->text),
                                token->place);
            reader->at++;
            continue;
        }
        if (token->kind != TOKEN_NAME || negative)
            refuse_token(reader, "a name, a list such as a[n], or a literal such as 0 or \"END\"");
        reader->at++;
        const struct expression *count = takes(reader, "[") ? parse_count(lines, scope) : NULL;
        if (count)
            expect(reader, "]");
        if (sees(reader, "["))
            refuse(reader, reader->at->place, "write a table by its lines, as in 'n times: %s[m]'",
                   token->text);
        struct name *name = declare(lines, token, count, scope);
        last = add_item(reader, last, (struct item){.name = name, .is_list = count});
        last_value = count ? NULL : name;
    } while (reader->at->kind != TOKEN_END);
    // Only there can an empty string be told from the next item.
    if (last_value && !lines->choice)
        last_value->may_be_empty = true;
}

static struct line *parse_block(struct lines *lines, struct scope *scope, size_t least_indent,
                                struct name *choice);
static struct line *parse_line(struct lines *lines, struct scope *scope, size_t indent);

static bool has_times(const struct token *token) {
    for (; token->kind != TOKEN_END; token++)
        if (token->kind == TOKEN_NAME &&
            (strcmp(token->text, "times") == 0 ||
             (strcmp(token->text, "cases") == 0 && token[1].kind != TOKEN_END &&
              strcmp(token[1].text, ":") == 0)))
            return true;
    return false;
}

static struct line *parse_inner(struct lines *lines, struct scope *scope, size_t indent,
                                struct name *choice) {
    struct reader *reader = lines->reader;
    expect(reader, ":");
    if (reader->at->kind != TOKEN_END && !choice)
        return parse_line(lines, scope, indent);
    if (reader->at->kind != TOKEN_END || !lines->next || lines->next->indent <= indent)
        refuse(reader, reader->at->place, "indented lines must follow this one");
    return parse_block(lines, scope, indent + 1, choice);
}

static void parse_repetition(struct lines *lines, struct line *line, struct scope *scope,
                             size_t indent) {
    struct reader *reader = lines->reader;
    line->scope = new_scope(reader, scope, line->place);
    line->scope->count = parse_count(lines, scope);
    if (takes(reader, "..")) {
        // Its two bounds, until rules are made of them.
        line->passes =
            new_name(reader, "the number of repetitions", NAME_PASSES, scope, line->place);
        line->passes->term = new_expression(
            reader, (struct expression){OP_TUPLE, line->scope->count, parse_count(lines, scope),
                                        .place = line->place});
        line->scope->count = name_at(reader, line->passes, line->place);
        reader->format->has_open_count = true;
    }
    line->scope->are_cases = takes(reader, "cases");
    if (!line->scope->are_cases)
        expect(reader, "times");
    line->inner = parse_inner(lines, line->scope, indent, NULL);
}

static struct line *parse_line(struct lines *lines, struct scope *scope, size_t indent) {
    struct reader *reader = lines->reader;
    struct line *line = keep(reader, 1, sizeof *line);
    line->place = reader->at->place;
    const bool is_choice = sees(reader, "one") && strcmp(reader->at[1].text, "of") == 0;
    if (lines->choice && (is_choice || has_times(reader->at)))
        refuse(reader, line->place, "each choice is one plain line, which starts with a literal");
    if (is_choice) {
        reader->at += 2;
        line->choice = new_name(reader, "the kind of line", NAME_CHOICE, scope, line->place);
        line->inner = parse_inner(lines, scope, indent, line->choice);
    } else if (has_times(reader->at)) {
        parse_repetition(lines, line, scope, indent);
    } else {
        parse_items(lines, line, scope);
    }
    return line;
}

static void require_own_literal(struct reader *reader, const struct line *first,
                                const struct line *branch) {
    bool own = branch->items->literal;
    for (; own && first != branch; first = first->next)
        own = strcmp(first->items->literal, branch->items->literal) != 0;
    if (!own)
        refuse(reader, branch->place,
               "start each line of a 'one of' with a literal of its own, such as 1 or \"ADD\"");
}

static void require_an_end(struct reader *reader, const struct line *line,
                           const struct scope *scope) {
    bool has_end = line->next ? line->next->items != NULL : !scope->parent;
    for (const struct item *item = line->next ? line->next->items : NULL; item; item = item->next)
        has_end &= item->literal != NULL;
    if (!has_end)
        refuse(reader, line->place,
               "the input does not give this count, so the repetition must end the file, "
               "or be followed by a line of literals such as 0 0");
    if (!line->inner->items && !line->inner->choice)
        refuse(reader, line->inner->place,
               "start this block with a line of its own, so that its passes can be told apart");
}

static struct line *parse_block(struct lines *lines, struct scope *scope, size_t least_indent,
                                struct name *choice) {
    struct reader *reader = lines->reader;
    struct line *first = NULL, **last = &first;
    const size_t indent = lines->next->indent;
    for (size_t count = 0; lines->next && lines->next->indent >= least_indent; count++) {
        reader->at = lines->next->tokens;
        if (lines->next->indent != indent)
            refuse(reader, reader->at->place,
                   "indent this line as the others of its block; only a line that "
                   "ends with 'times:' or 'one of:' starts a new one");
        if (choice && count == MOST_BRANCHES)
            refuse(reader, reader->at->place, "a 'one of' may have %d lines", MOST_BRANCHES);
        advance(lines, lines->next->next);
        lines->choice = choice;
        lines->branch = choice ? (uint64_t)1 << count : 0;
        *last = parse_line(lines, scope, indent);
        lines->choice = NULL;
        if (choice) {
            require_own_literal(reader, first, *last);
            choice->range = (struct range){0, (wide)count};
        }
        last = &(*last)->next;
    }
    return first;
}

static void require_ends(struct reader *reader, const struct line *line,
                         const struct scope *scope) {
    for (; line; line = line->next) {
        if (line->passes)
            require_an_end(reader, line, scope);
        if (line->scope)
            require_ends(reader, line->inner, line->scope);
    }
}

void parse_lines(struct reader *reader, const struct token_line *first) {
    struct lines lines = {.reader = reader};
    advance(&lines, first);
    if (lines.next)
        reader->format->lines = parse_block(&lines, reader->format->scopes[0], 0, NULL);
    require_ends(reader, reader->format->lines, reader->format->scopes[0]);
}
