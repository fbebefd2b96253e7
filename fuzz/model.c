#include "fuzz/model.h"

#include "base/memory.h"

enum { LARGEST_COUNT = 9 };

struct maker {
    struct model model;
    struct choices *choices;
    // Names that have one value here, outermost first; and for each name, those that it may meet.
    int visible[MODEL_NAMES], visible_count;
    uint32_t partners[MODEL_NAMES];
    bool in_branch[MODEL_NAMES];
};

static int pick(struct maker *maker, int count) {
    return (int)choose(maker->choices, (uint32_t)count);
}

static bool can_count(const struct maker *maker, int name) {
    const struct model_name *about = &maker->model.names[name];
    return about->kind == MODEL_WHOLE && about->low >= 0 && about->high <= LARGEST_COUNT;
}

static int choose_counter(struct maker *maker) {
    const int start = maker->visible_count ? pick(maker, maker->visible_count) : 0;
    for (int i = 0; i < maker->visible_count; i++)
        if (can_count(maker, maker->visible[(start + i) % maker->visible_count]))
            return maker->visible[(start + i) % maker->visible_count];
    return MODEL_NONE;
}

static void add_values(struct maker *maker, int depth, bool in_branch, bool may_list) {
    static const struct model_name kinds[] = {{MODEL_WHOLE, 1, 6, 0},
                                              {MODEL_WHOLE, 0, LARGEST_COUNT, 0},
                                              {MODEL_WHOLE, 1, 40, 0},
                                              {MODEL_WHOLE, -3, 3, 0},
                                              {MODEL_WHOLE, -1000000000, 1000000000, 0},
                                              {MODEL_WHOLE, 2, 4, 0},
                                              {MODEL_STRING, 1, 5, 0},
                                              {MODEL_TENTHS, -15, 20, 0}};
    struct model *model = &maker->model;
    struct model_line *line = &model->lines[model->line_count++];
    *line = (struct model_line){MODEL_VALUES, .depth = depth};
    for (int count = 1 + pick(maker, 3); count > 0 && model->name_count < MODEL_NAMES; count--) {
        const int name = line->names[line->name_count++] = model->name_count++;
        model->names[name] = kinds[pick(maker, COUNT_OF(kinds))];
        model->names[name].list_count =
            may_list && pick(maker, 3) == 2 ? choose_counter(maker) : MODEL_NONE;
        maker->in_branch[name] = in_branch && model->names[name].list_count == MODEL_NONE;
        for (int i = 0; i < maker->visible_count; i++) {
            maker->partners[name] |= 1U << maker->visible[i];
            maker->partners[maker->visible[i]] |= 1U << name;
        }
        if (model->names[name].list_count == MODEL_NONE)
            maker->visible[maker->visible_count++] = name;
    }
}

static bool has_room(const struct maker *maker) {
    return maker->model.name_count + 6 <= MODEL_NAMES && maker->model.line_count + 4 <= MODEL_LINES;
}

static void add_block(struct maker *maker, int depth) {
    struct model *model = &maker->model;
    const int outer = maker->visible_count;
    add_values(maker, depth, false,
               depth == 0 || model->lines[model->line_count - 1].kind == MODEL_TIMES);
    for (int way; has_room(maker) && (way = pick(maker, 6)) > 0;) {
        const int counter = choose_counter(maker), visible = maker->visible_count;
        if (way == 1 || depth == 3 || (way <= 3 && counter == MODEL_NONE)) {
            add_values(maker, depth, false, true);
        } else if (way == 5) {
            model->lines[model->line_count++] = (struct model_line){MODEL_ONE_OF, .depth = depth};
            for (int i = 0; i < 2; i++, maker->visible_count = visible)
                add_values(maker, depth + 1, true, true);
        } else {
            model->lines[model->line_count++] = (struct model_line){
                way == 4 ? MODEL_UNTIL_END : MODEL_TIMES, depth, -(way == 3), {counter}, 0};
            add_block(maker, depth + 1);
        }
    }
    maker->visible_count = outer;
}

static bool is_sound(const struct maker *maker, const struct model_rule *rule) {
    const struct model *model = &maker->model;
    const enum model_kind a = model->names[rule->a].kind, b = model->names[rule->b].kind;
    const int scope = oracle_scope_of(model, rule->a);
    const bool meet = maker->partners[rule->a] >> rule->b & 1;
    if (rule->kind <= MODEL_PRODUCT)
        return meet && a != MODEL_TENTHS && b != MODEL_TENTHS;
    if (rule->kind <= MODEL_SET || rule->kind == MODEL_COUNT_EACH)
        return a == (rule->kind == MODEL_COUNT_EACH ? MODEL_STRING : MODEL_WHOLE);
    if (rule->kind == MODEL_PAIRS_DISTINCT || rule->kind == MODEL_GRAPH)
        return meet && scope != MODEL_NONE && scope == oracle_scope_of(model, rule->b) &&
               a == MODEL_WHOLE && b == MODEL_WHOLE && !maker->in_branch[rule->a] &&
               !maker->in_branch[rule->b] &&
               (rule->kind != MODEL_GRAPH ||
                (maker->partners[rule->a] >> rule->vertices & 1 && rule->vertices < rule->a &&
                 can_count(maker, rule->vertices) &&
                 oracle_scope_of(model, rule->vertices) != scope));
    return scope != MODEL_NONE && (a != MODEL_TENTHS || rule->kind >= MODEL_DISTINCT);
}

struct model choose_model(struct choices *choices) {
    struct maker maker = {.choices = choices};
    struct model *model = &maker.model;
    add_block(&maker, 0);
    for (int tries = pick(&maker, 24); tries > 0 && model->rule_count < MODEL_RULES; tries--) {
        struct model_rule rule = {.kind = (enum model_rule_kind)pick(&maker, MODEL_RULE_KINDS)};
        rule.b = rule.a = pick(&maker, model->name_count);
        if (rule.kind <= MODEL_PRODUCT || rule.kind == MODEL_PAIRS_DISTINCT ||
            rule.kind == MODEL_GRAPH)
            rule.b = pick(&maker, model->name_count);
        rule.vertices = rule.kind == MODEL_GRAPH ? pick(&maker, model->name_count) : 0;
        const bool is_large = rule.kind == MODEL_PRODUCT || rule.kind == MODEL_GRAPH ||
                              (rule.kind >= MODEL_SUM && rule.kind <= MODEL_TOTAL);
        rule.number = pick(&maker, is_large ? 16 : 3) - (rule.kind == MODEL_AT_MOST);
        if (is_sound(&maker, &rule))
            model->rules[model->rule_count++] = rule;
    }
    return *model;
}

static void print_lines(FILE *out, const struct model *model) {
    int branch = -1, open[MODEL_LINES], open_count = 0;
    for (int i = 0; i <= model->line_count; i++) {
        const struct model_line *line =
            i < model->line_count ? &model->lines[i] : &(struct model_line){.depth = 0};
        while (open_count > 0 && open[open_count - 1] >= line->depth)
            fprintf(out, "%*s\"END\"\n", 2 * open[--open_count], "");
        fprintf(out, "%*s", 2 * line->depth, "");
        branch = i > 0 && model->lines[i - 1].kind == MODEL_ONE_OF ? 0 : branch == 0 ? 1 : -1;
        if (branch >= 0)
            fprintf(out, "%d ", branch);
        if (line->kind == MODEL_TIMES)
            fprintf(out, "v%d%s times:", line->names[0], line->offset ? "-1" : "");
        if (line->kind == MODEL_UNTIL_END)
            open[open_count++] = line->depth;
        fputs(line->kind == MODEL_UNTIL_END ? "1..3 times:"
              : line->kind == MODEL_ONE_OF  ? "one of:"
                                            : "",
              out);
        for (int j = 0; j < line->name_count; j++) {
            const int counter = model->names[line->names[j]].list_count;
            fprintf(out, counter == MODEL_NONE ? "v%d " : "v%d[v%d] ", line->names[j], counter);
        }
        fputc('\n', out);
    }
}

// In a pattern, $A and $B are the names, $a and $b their values or lengths, and $N the number.
static void print_rule(FILE *out, const struct model *model, const struct model_rule *rule) {
    static const char *const patterns[MODEL_RULE_KINDS] = {
        "$a <= $b + $N",    "$a != $b",          "$a = $b + $N",
        "$a * $b <= $N",    "$a % 2 = 1",        "$A in {$N, $N + 2, $N + 7}",
        "$a <= index + $N", "sum $a <= $N",      "sum $a = $N",
        "total $a <= $N",   "count $A $1 = $N",  "count each $A \"c\" <= $N",
        "$A distinct",      "($A, $B) distinct", "$A sorted",
        "$A increasing",    "$A permutation",    "($A, $B) graph on 1..$V"};
    static const char *const terms[] = {", simple", ", connected", ", directed", ", acyclic"};
    for (const char *at = patterns[rule->kind]; *at; at++) {
        if (*at != '$') {
            fputc(*at, out);
            continue;
        }
        const char mark = *++at;
        const int name = mark == 'V'                  ? rule->vertices
                         : mark == 'b' || mark == 'B' ? rule->b
                                                      : rule->a;
        const bool is_string = model->names[name].kind == MODEL_STRING;
        if (mark == 'N')
            fprintf(out, "%lld", rule->number);
        else if (mark == '1')
            fputs(is_string ? "\"b\"" : "1", out);
        else
            fprintf(out, "%sv%d", is_string && mark >= 'a' ? "len " : "", name);
    }
    for (size_t i = 0; rule->kind == MODEL_GRAPH && i < COUNT_OF(terms); i++)
        fputs(rule->number >> i & 1 ? terms[i] : "", out);
    fputc('\n', out);
}

struct text print_model(const struct model *model) {
    struct text text;
    FILE *out = text_open(&text);
    print_lines(out, model);
    for (int i = 0; i < model->name_count; i++) {
        const struct model_name *name = &model->names[i];
        if (name->kind == MODEL_TENTHS)
            fprintf(out, "v%d has 1 decimal, %.1f <= v%d <= %.1f\n", i, (double)name->low / 10, i,
                    (double)name->high / 10);
        else if (name->kind == MODEL_STRING)
            fprintf(out, "v%d in [a-c], %lld <= |v%d| <= %lld\n", i, name->low, i, name->high);
        else
            fprintf(out, "%lld <= v%d <= %lld\n", name->low, i, name->high);
    }
    for (int i = 0; i < model->rule_count; i++)
        print_rule(out, model, &model->rules[i]);
    text_close(out);
    return text;
}
