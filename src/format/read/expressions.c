// Expressions, as they are written.
#include "base/memory.h"
#include "format/read/reader.h"

#include <string.h>

static const struct expression *parse_signed(struct reader *reader);
static const struct expression *parse_product(struct reader *reader, bool only_times);

static const struct expression *join(struct reader *reader, enum operation operation,
                                     const struct expression *left,
                                     const struct expression *right) {
    return new_expression(reader,
                          (struct expression){operation, left, right, .place = left->place});
}

static const char *plain_subscript(const char *subscript) {
    static const char *const forms[][2] = {{"i", "i"},       {"{i}", "i"},     {"j", "j"},
                                           {"{j}", "j"},     {"ij", "i,j"},    {"{ij}", "i,j"},
                                           {"{i,j}", "i,j"}, {"{i, j}", "i,j"}};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (strcmp(subscript, forms[i][0]) == 0)
            return forms[i][1];
    return NULL;
}

static const struct expression *parse_name(struct reader *reader) {
    const struct token *token = reader->at;
    if (token->kind != TOKEN_NAME || is_keyword(token->text))
        refuse_token(reader, "a name");
    reader->at++;
    struct expression found = {OP_NAME, .name = find_name(reader, token->text, strlen(token->text)),
                               .place = token->place};
    const char *mark = strrchr(token->text, '_');
    if (!found.name && mark &&
        (found.name = find_name(reader, token->text, (size_t)(mark - token->text))) &&
        !(found.word = plain_subscript(mark + 1)))
        refuse(reader, token->place,
               "a subscript may only be i or j, since %s stands for each of its values; for their "
               "order "
               "write '%s sorted', '%s increasing' or '%s distinct'",
               found.name->text, found.name->text, found.name->text, found.name->text);
    if (!found.name && !reader->last_comparison)
        refuse(reader, token->place,
               "unknown name '%.40s': a count may use only values that are read before it",
               token->text);
    if (!found.name)
        refuse(reader, token->place,
               "unknown name '%.40s': write it in a line of the input, or leave this out",
               token->text);
    if (sees(reader, "[") && !reader->at->spaced)
        refuse(reader, reader->at->place, "write just %s, which stands for each of its values",
               token->text);
    return new_expression(reader, found);
}

// What follows a comma, up to the closing bracket.
static const struct expression *parse_rest(struct reader *reader, enum operation operation,
                                           const struct expression *first, size_t count) {
    if (!takes(reader, ","))
        return operation == OP_TUPLE ? join(reader, OP_TUPLE, first, NULL) : first;
    if (count == MOST_IN_TUPLE)
        refuse(reader, first->place, "brackets may hold %d terms", MOST_IN_TUPLE);
    const struct expression *second = parse_expression(reader);
    return join(reader, operation, first, parse_rest(reader, operation, second, count + 1));
}

static const struct expression *parse_bracketed(struct reader *reader, enum operation operation,
                                                const char *close) {
    const struct expression *inside = parse_expression(reader);
    if (operation != OP_TUPLE || sees(reader, ","))
        inside = parse_rest(reader, operation, inside, 1);
    expect(reader, close);
    return inside;
}

static const struct expression *parse_keyword(struct reader *reader) {
    const struct place place = reader->at->place;
    const enum operation extreme = sees(reader, "min") ? OP_MIN : OP_MAX;
    if (takes(reader, "min") || takes(reader, "max")) {
        expect(reader, "(");
        return parse_bracketed(reader, extreme, ")");
    }
    struct expression made = {OP_INDEX, .place = place};
    if (takes(reader, "len")) {
        const bool bracketed = takes(reader, "(");
        made = (struct expression){OP_LENGTH, parse_name(reader), .place = place};
        if (bracketed)
            expect(reader, ")");
    } else if (takes(reader, "count")) {
        made.operation = takes(reader, "each") ? OP_COUNT_EACH : OP_COUNT;
        made.left = parse_name(reader);
        made.right = parse_signed(reader);
    } else if (sees(reader, "sum") || sees(reader, "total")) {
        made.operation = sees(reader, "sum") ? OP_SUM : OP_TOTAL;
        reader->at++;
        made.left = parse_product(reader, true);
    } else if (!takes(reader, "index")) {
        refuse_token(reader, "a number or a name");
    }
    return new_expression(reader, made);
}

static const struct expression *parse_primary(struct reader *reader) {
    const struct token *token = reader->at;
    if (token->kind == TOKEN_NAME && !is_keyword(token->text))
        return parse_name(reader);
    if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_WORD) {
        reader->at++;
        return new_expression(
            reader, (struct expression){token->kind == TOKEN_WORD ? OP_WORD : OP_NUMBER,
                                        .number = token->number, .word = token->text,
                                        .decimals = token->decimals, .place = token->place});
    }
    if (takes(reader, "(") || takes(reader, "{"))
        return parse_bracketed(reader, OP_TUPLE, *token->text == '(' ? ")" : "}");
    if (!takes(reader, "|"))
        return parse_keyword(reader);
    const struct expression *inside = parse_expression(reader);
    expect(reader, "|");
    return join(reader, OP_ABS, inside, NULL);
}

static const struct expression *parse_signed(struct reader *reader) {
    const struct place place = reader->at->place;
    if (++reader->depth > MOST_EXPRESSION_DEPTH)
        refuse(reader, place, "an expression may nest %d deep", MOST_EXPRESSION_DEPTH);
    const struct expression *made;
    if (takes(reader, "-")) {
        made = parse_signed(reader);
        made = join(reader, OP_SUBTRACT, number_at(reader, 0, place), made);
    } else {
        takes(reader, "+");
        made = parse_primary(reader);
        if (takes(reader, "^"))
            made = join(reader, OP_POWER, made, parse_signed(reader));
    }
    reader->depth--;
    return made;
}

// As in 2n and n(n-1).
static bool sees_factor(const struct reader *reader) {
    const struct token *token = reader->at;
    return !token->spaced &&
           (sees(reader, "(") || (token[-1].kind == TOKEN_NUMBER && token->kind == TOKEN_NAME &&
                                  !is_keyword(token->text)));
}

static const struct expression *parse_product(struct reader *reader, bool only_times) {
    const struct expression *made = parse_signed(reader);
    for (bool divided = false;;) {
        const bool unsigned_factor = sees_factor(reader);
        if (divided && unsigned_factor)
            refuse(reader, reader->at->place,
                   "write * here, and brackets round a divisor that is a product");
        enum operation operation = OP_MULTIPLY;
        if (!only_times && (sees(reader, "/") || sees(reader, "%")))
            operation = *(reader->at++)->text == '/' ? OP_DIVIDE : OP_MODULO;
        else if (!takes(reader, "*") && !unsigned_factor)
            return made;
        divided = operation != OP_MULTIPLY;
        made = join(reader, operation, made, parse_signed(reader));
    }
}

const struct expression *parse_expression(struct reader *reader) {
    const struct expression *made = parse_product(reader, false);
    while (sees(reader, "+") || sees(reader, "-")) {
        const enum operation operation = *(reader->at++)->text == '+' ? OP_ADD : OP_SUBTRACT;
        made = join(reader, operation, made, parse_product(reader, false));
    }
    return made;
}
