// What the steps of reading a format share. Each step ends at the first fault, through `refuse`.
#pragma once

#include "format/expression.h"

#include <setjmp.h>

enum token_kind { TOKEN_END, TOKEN_NAME, TOKEN_NUMBER, TOKEN_WORD, TOKEN_CLASS, TOKEN_SIGN };

struct token {
    enum token_kind kind;
    const char *text; // a sign in its plain form; what is within quotes or a class's brackets
    wide number;
    unsigned decimals;
    bool spaced;     // from the one before
    bool may_be_two; // a number whose comma could also part two numbers
    struct place place;
    size_t offset; // in the line's text
};

struct token_line {
    struct token *tokens; // the last is TOKEN_END
    size_t indent;
    bool is_constraint;
    struct token_line *next;
};

// Two terms as they were written. The second is the larger, unless they are equal or differ.
struct comparison {
    enum rule_kind kind;
    const struct expression *left, *right;
    struct place place;
    struct comparison *next;
    // In place of the second term, for "in".
    const struct expression **members;
    size_t member_count;
};

struct reader {
    struct format *format;
    const struct token *at;
    unsigned depth;
    struct comparison *comparisons, **last_comparison;
    struct words *error;
    jmp_buf escape;
};

__attribute__((format(printf, 3, 4))) _Noreturn void
refuse(struct reader *reader, struct place place, const char *format, ...);

// "expected WHAT, found" the next token.
_Noreturn void refuse_token(struct reader *reader, const char *what);

// These live as long as the format.
__attribute__((returns_nonnull)) void *keep(struct reader *reader, size_t count, size_t item_size);
__attribute__((format(printf, 2, 3))) char *keep_text(struct reader *reader, const char *format,
                                                      ...);

struct name *new_name(struct reader *reader, const char *text, enum name_kind kind,
                      struct scope *scope, struct place place);
struct name *find_name(const struct reader *reader, const char *text, size_t length);
struct scope *new_scope(struct reader *reader, struct scope *parent, struct place place);
const struct expression *new_expression(struct reader *reader, struct expression expression);

// Whether the next token is this sign or keyword. The second then takes it, and the third insists.
bool sees(const struct reader *reader, const char *text);
bool takes(struct reader *reader, const char *text);
void expect(struct reader *reader, const char *text);

// The steps, in order.
struct token_line *read_tokens(struct reader *reader, const char *file, uint32_t number,
                               struct text text);
const struct expression *parse_expression(struct reader *reader);
void parse_lines(struct reader *reader, const struct token_line *first);
void parse_constraints(struct reader *reader);
void parse_structure(struct reader *reader, const struct expression *subject);
void make_rules(struct reader *reader);
void imply_rules(struct reader *reader);
void settle_format(struct reader *reader);
void find_traits(struct format *format);
void find_free_names(struct format *format);

bool is_keyword(const char *text);
bool is_comparison(const struct token *token);
bool starts_structure(const struct token *token);

// An expression as it was written, in the form that is evaluated. `index` is that of `scope`.
const struct expression *lower(struct reader *reader, const struct expression *written,
                               struct scope *scope);
const struct expression *lower_constant(struct reader *reader, const struct expression *written);

// Of lowered expressions. Constants are folded, and decimals brought into line.
const struct expression *combine(struct reader *reader, enum operation operation,
                                 const struct expression *a, const struct expression *b);
const struct expression *with_decimals(struct reader *reader, const struct expression *a,
                                       unsigned decimals);
const struct expression *number_at(struct reader *reader, wide number, struct place place);
const struct expression *name_at(struct reader *reader, struct name *name, struct place place);
struct rule *add_rule(struct reader *reader, enum rule_kind kind, const struct expression *left,
                      const struct expression *right, struct place place);

// Makes two written terms fit to be equal or to differ: strings and words can be, too.
void lower_pair(struct reader *reader, const struct expression *pair[2], struct scope *scope);

// The innermost scope of `scope` and the names in the expression, but for those within a sum.
struct scope *innermost(struct reader *reader, const struct expression *expression,
                        struct scope *scope);

// Hidden names, each made once.
struct name *sum_of(struct reader *reader, struct name *term, const char *text, struct place place);
struct name *print_of(struct reader *reader, struct name *string);
int64_t word_number(struct reader *reader, const char *word);
