// Every value is noted with its path: the passes that it stands in, outermost first. Two values go
// together if the path of one starts with that of the other.
#include "format.h"

#include "allocate.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 6, MOST_VERTICES = 64 };

struct path {
    int depth, scopes[DEEPEST];
    long long passes[DEEPEST];
};

struct value {
    int name;
    long long number;
    const char *letters;
    struct path path;
};

// A list or a repetition, where it stands. It is a name's number, or MODEL_NAMES plus a line's.
struct span {
    int scope;
    struct path path;
};

struct reading {
    const struct model *model;
    const char *at;
    struct value *values;
    struct span *spans;
    size_t value_count, span_count, room;
    int scope_of[MODEL_NAMES];
};

static bool starts_with(struct path longer, struct path shorter) {
    for (int i = 0; i < shorter.depth; i++)
        if (i >= longer.depth || longer.scopes[i] != shorter.scopes[i] ||
            longer.passes[i] != shorter.passes[i])
            return false;
    return true;
}

static struct path inside(struct path path, int scope, long long pass) {
    path.scopes[path.depth] = scope;
    path.passes[path.depth++] = pass;
    return path;
}

static long long value_for(const struct reading *reading, int name, struct path path) {
    for (size_t i = 0; i < reading->value_count; i++)
        if (reading->values[i].name == name && starts_with(path, reading->values[i].path))
            return reading->values[i].number;
    return -1;
}

static bool take(struct reading *reading, const char *text) {
    if (strncmp(reading->at, text, strlen(text)) != 0)
        return false;
    reading->at += strlen(text);
    return true;
}

// A number is plain if printing it gives the token back.
static bool read_value(struct reading *reading, int name, struct path path) {
    const struct model_name *about = &reading->model->names[name];
    const size_t length = strcspn(reading->at, " \n");
    struct value value = {name, (long long)length, reading->at, path};
    char again[64] = "";
    if (about->kind == MODEL_WHOLE) {
        value.number = strtoll(reading->at, NULL, 10);
        snprintf(again, sizeof again, "%lld", value.number);
    } else if (about->kind == MODEL_TENTHS) {
        const double real = strtod(reading->at, NULL);
        if (!(real > -1e9 && real < 1e9))
            return false;
        value.number = (long long)(real * 10 + (real < 0 ? -0.5 : 0.5));
        snprintf(again, sizeof again, memchr(reading->at, '.', length) ? "%.1f" : "%.0f",
                 (double)value.number / 10);
    }
    const bool is_plain = about->kind == MODEL_STRING
                              ? strspn(reading->at, "abc") == length
                              : strlen(again) == length && strncmp(again, reading->at, length) == 0;
    reading->at += length;
    reading->values[reading->value_count++] = value;
    return is_plain && length > 0 && value.number >= about->low && value.number <= about->high;
}

static void note_span(struct reading *reading, int scope, struct path path) {
    if (reading->span_count == reading->room) {
        reading->room *= 2;
        struct span *more = oracle_allocate(reading->room, sizeof *more);
        memcpy(more, reading->spans, reading->span_count * sizeof *more);
        free(reading->spans);
        reading->spans = more;
    }
    reading->spans[reading->span_count++] = (struct span){scope, path};
}

static bool read_values(struct reading *reading, const struct model_line *line, struct path path,
                        bool has_token) {
    for (int i = 0; i < line->name_count; i++) {
        const int name = line->names[i], counter = reading->model->names[name].list_count;
        const long long count = counter == MODEL_NONE ? 1 : value_for(reading, counter, path);
        if (counter != MODEL_NONE)
            note_span(reading, name, path);
        for (long long pass = 0; pass < count; pass++, has_token = true)
            if ((has_token && !take(reading, " ")) ||
                !read_value(reading, name, counter == MODEL_NONE ? path : inside(path, name, pass)))
                return false;
    }
    return take(reading, "\n");
}

static bool read_block(struct reading *reading, int first, int depth, struct path path);

static bool read_line(struct reading *reading, int number, struct path path) {
    const struct model *model = reading->model;
    const struct model_line *line = &model->lines[number];
    if (line->kind == MODEL_VALUES)
        return read_values(reading, line, path, false);
    if (line->kind == MODEL_ONE_OF) {
        for (int i = number + 1; i < model->line_count && model->lines[i].depth > line->depth; i++)
            if (take(reading, (char[]){(char)('0' + i - number - 1), '\0'}))
                return read_values(reading, &model->lines[i], path, true);
        return false;
    }
    note_span(reading, MODEL_NAMES + number, path);
    const long long count =
        line->kind == MODEL_TIMES ? value_for(reading, line->names[0], path) + line->offset : 3;
    for (long long pass = 0; pass < count; pass++) {
        if (line->kind == MODEL_UNTIL_END && take(reading, "END\n"))
            return pass > 0;
        if (!read_block(reading, number + 1, line->depth + 1,
                        inside(path, MODEL_NAMES + number, pass)))
            return false;
    }
    return line->kind == MODEL_TIMES ? count >= 0 : take(reading, "END\n");
}

static bool read_block(struct reading *reading, int first, int depth, struct path path) {
    for (int i = first; i < reading->model->line_count && reading->model->lines[i].depth >= depth;
         i++)
        if (reading->model->lines[i].depth == depth && !read_line(reading, i, path))
            return false;
    return true;
}

static long long times_in(const struct value *string, char letter) {
    long long count = 0;
    for (long long i = 0; i < string->number; i++)
        count += string->letters[i] == letter;
    return count;
}

static bool keeps_with(const struct model_rule *rule, const struct value *a,
                       const struct value *b) {
    switch (rule->kind) {
    case MODEL_AT_MOST:
        return a->number <= b->number + rule->number;
    case MODEL_DIFFERENT:
        return a->number != b->number;
    case MODEL_EQUAL:
        return a->number == b->number + rule->number;
    case MODEL_PRODUCT:
        return a->number * b->number <= rule->number;
    case MODEL_ODD:
        return a->number % 2 != 0;
    case MODEL_SET:
        return a->number == rule->number || a->number == rule->number + 2 ||
               a->number == rule->number + 7;
    case MODEL_INDEX:
        return a->number <= a->path.passes[a->path.depth - 1] + 1 + rule->number;
    default:
        return times_in(a, 'c') <= rule->number;
    }
}

static bool is_same(const struct reading *reading, const struct value *a, const struct value *b) {
    return a->number == b->number && (reading->model->names[a->name].kind != MODEL_STRING ||
                                      strncmp(a->letters, b->letters, (size_t)a->number) == 0);
}

static bool keeps_graph(const struct reading *reading, const struct model_rule *rule,
                        const struct value **starts, size_t count, long long vertices) {
    bool edge[MOST_VERTICES][MOST_VERTICES] = {{false}},
         leads[MOST_VERTICES][MOST_VERTICES] = {{false}};
    long long part[MOST_VERTICES], parts = vertices;
    for (long long i = 0; i < MOST_VERTICES; i++)
        part[i] = i;
    for (size_t i = 0; i < count; i++) {
        const long long u = starts[i]->number, v = value_for(reading, rule->b, starts[i]->path);
        if (u < 1 || u > vertices || v < 1 || v > vertices ||
            (rule->number & MODEL_SIMPLE && (u == v || edge[u][v])))
            return false;
        if (rule->number & MODEL_ACYCLIC &&
            (rule->number & MODEL_DIRECTED ? u == v || leads[v][u] : part[u] == part[v]))
            return false;
        edge[u][v] = true;
        edge[v][u] |= !(rule->number & MODEL_DIRECTED);
        const long long gone = part[v], kept = part[u];
        parts -= gone != kept;
        for (long long from = 1; from <= vertices; from++) {
            part[from] = part[from] == gone ? kept : part[from];
            for (long long to = 1; to <= vertices; to++)
                leads[from][to] |= (from == u || leads[from][u]) && (to == v || leads[v][to]);
        }
    }
    return !(rule->number & MODEL_CONNECTED) || parts <= 1;
}

static bool keeps_together(const struct reading *reading, const struct model_rule *rule,
                           const struct value **all, size_t count, struct path path) {
    const bool is_string = reading->model->names[rule->a].kind == MODEL_STRING;
    long long sum = 0;
    for (size_t i = 0; i < count; i++) {
        sum += rule->kind != MODEL_COUNT ? all[i]->number
               : is_string               ? times_in(all[i], 'b')
                                         : all[i]->number == 1;
        if (rule->kind == MODEL_PERMUTATION &&
            (all[i]->number < 1 || all[i]->number > (long long)count))
            return false;
        for (size_t j = 0; j < i && rule->kind >= MODEL_DISTINCT && rule->kind < MODEL_GRAPH; j++) {
            const bool twice =
                is_same(reading, all[i], all[j]) && (rule->kind != MODEL_PAIRS_DISTINCT ||
                                                     value_for(reading, rule->b, all[i]->path) ==
                                                         value_for(reading, rule->b, all[j]->path));
            if ((twice && rule->kind != MODEL_SORTED) ||
                ((rule->kind == MODEL_SORTED || rule->kind == MODEL_INCREASING) &&
                 all[j]->number > all[i]->number))
                return false;
        }
    }
    if (rule->kind == MODEL_GRAPH)
        return keeps_graph(reading, rule, all, count, value_for(reading, rule->vertices, path));
    return rule->kind >= MODEL_DISTINCT ||
           (rule->kind == MODEL_SUM || rule->kind == MODEL_TOTAL ? sum <= rule->number
                                                                 : sum == rule->number);
}

static bool keeps(const struct reading *reading, const struct model_rule *rule) {
    const struct value *values = reading->values;
    if (rule->kind <= MODEL_INDEX || rule->kind == MODEL_COUNT_EACH) {
        for (size_t i = 0; i < reading->value_count; i++)
            for (size_t j = 0; values[i].name == rule->a && j < reading->value_count; j++)
                if (values[j].name == rule->b &&
                    (starts_with(values[i].path, values[j].path) ||
                     starts_with(values[j].path, values[i].path)) &&
                    !keeps_with(rule, &values[i], &values[j]))
                    return false;
        return true;
    }
    const struct value **all =
        oracle_allocate(reading->value_count + 1, sizeof(const struct value *));
    bool kept = true;
    for (size_t i = 0; kept && i < (rule->kind == MODEL_TOTAL ? 1 : reading->span_count); i++) {
        const struct span span = rule->kind == MODEL_TOTAL
                                     ? (struct span){.scope = reading->scope_of[rule->a]}
                                     : reading->spans[i];
        size_t count = 0;
        for (size_t j = 0; span.scope == reading->scope_of[rule->a] && j < reading->value_count;
             j++)
            if (values[j].name == rule->a && starts_with(values[j].path, span.path))
                all[count++] = &values[j];
        kept = span.scope != reading->scope_of[rule->a] ||
               keeps_together(reading, rule, all, count, span.path);
    }
    free(all);
    return kept;
}

int oracle_scope_of(const struct model *model, int name) {
    if (model->names[name].list_count != MODEL_NONE)
        return name;
    for (int i = 0; i < model->line_count; i++)
        for (int j = 0; model->lines[i].kind == MODEL_VALUES && j < model->lines[i].name_count; j++)
            for (int outer = i, depth = model->lines[i].depth;
                 model->lines[i].names[j] == name && outer >= 0; outer--) {
                if (model->lines[outer].depth < depth && model->lines[outer].kind != MODEL_ONE_OF)
                    return MODEL_NAMES + outer;
                depth = model->lines[outer].depth < depth ? model->lines[outer].depth : depth;
            }
    return MODEL_NONE;
}

bool oracle_format_allows(const struct model *model, const char *text) {
    struct reading reading = {model, text,
                              oracle_allocate(strlen(text) + 1, sizeof *reading.values),
                              oracle_allocate(1, sizeof *reading.spans), .room = 1};
    for (int i = 0; i < model->name_count; i++)
        reading.scope_of[i] = oracle_scope_of(model, i);
    bool allowed = read_block(&reading, 0, 0, (struct path){0}) && !*reading.at;
    for (int i = 0; allowed && i < model->rule_count; i++)
        allowed = keeps(&reading, &model->rules[i]);
    free(reading.values);
    free(reading.spans);
    return allowed;
}
