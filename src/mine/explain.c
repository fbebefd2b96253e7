#include "mine/explain.h"

#include "base/memory.h"

enum { MOST_PARTS_LISTED = 24, MOST_NAMES_LISTED = 8 };

static void put_value(FILE *out, int32_t value) {
    if (value == UNDECIDED)
        fputs("undecided", out);
    else
        fprintf(out, "%d", value);
}

static void describe_part(FILE *out, const struct analysis *analysis, const struct part *part) {
    fprintf(out, "Region%s ", plural(part->region_count));
    for (uint32_t i = 0; i < MIN(part->region_count, (uint32_t)MOST_NAMES_LISTED); i++)
        fprintf(out, "%s%s", i ? ", " : "",
                region_name(analysis->regions_by_part[part->first_region + i]).letters);
    if (part->region_count > MOST_NAMES_LISTED)
        fprintf(out, " and %u more", part->region_count - MOST_NAMES_LISTED);
    const size_t numbers = part->own_numbers + part->shared_count;
    fprintf(out, " with %s number%s", grouped(numbers).digits, plural(numbers));
    if (part->shared_count)
        fprintf(out, ", %s shared", grouped(part->shared_count).digits);
    fputs(": value ", out);
    put_value(out, part->value);
    fputc('\n', out);
}

// Parts of one value cancel in pairs, so a count for each value says all that matters.
static void summarise_parts(FILE *out, const struct analysis *analysis) {
    for (int32_t value = UNDECIDED, next; value < INT32_MAX; value = next) {
        size_t count = 0;
        next = INT32_MAX;
        for (size_t i = 0; i < analysis->part_count; i++) {
            count += analysis->parts[i].value == value;
            if (analysis->parts[i].value > value)
                next = MIN(next, analysis->parts[i].value);
        }
        if (count == 0)
            continue;
        fprintf(out, "%s part%s of value ", grouped(count).digits, plural(count));
        put_value(out, value);
        fputc('\n', out);
    }
}

static void describe_parts(FILE *out, const struct analysis *analysis) {
    const bool listed = analysis->part_count <= MOST_PARTS_LISTED;
    for (size_t i = 0; listed && i < analysis->part_count; i++)
        describe_part(out, analysis, &analysis->parts[i]);
    if (!listed)
        summarise_parts(out, analysis);
    const size_t lone = analysis->lone_numbers;
    if (lone)
        fprintf(out, "%s number%s beside no region: value %zu\n", grouped(lone).digits,
                plural(lone), lone % 2);
    if (analysis->value == UNDECIDED)
        return;
    fputs("XOR of the values: ", out);
    if (listed && analysis->part_count + (lone > 0) > 1) {
        for (size_t i = 0; i < analysis->part_count; i++)
            fprintf(out, "%s%d", i ? " ^ " : "", analysis->parts[i].value);
        if (lone)
            fprintf(out, " ^ %zu", lone % 2);
        fputs(" = ", out);
    }
    fprintf(out, "%d\n", analysis->value);
}

static void describe_result(FILE *out, const struct analysis *analysis) {
    if (analysis->value == UNDECIDED)
        fputs("Undecided: a part is too hard for the time allowed.\n", out);
    else if (analysis->value == 0)
        fputs("Fanglaoshi wins: the value is 0, so there is no winning click.\n", out);
    else if (analysis->click)
        fprintf(out, "Xiemao wins: a click on row %zu, column %zu leaves value 0.\n",
                layout_row(&analysis->layout, analysis->click),
                layout_col(&analysis->layout, analysis->click));
    else
        fputs("Xiemao wins, but the winning click was not found in the time allowed.\n", out);
}

static void describe_editorial(FILE *out, const struct analysis *analysis) {
    if (analysis->value == UNDECIDED || analysis->editorial_value == analysis->value)
        return;
    const bool same_winner = (analysis->editorial_value == 0) == (analysis->value == 0);
    fprintf(out,
            "The editorial method gives %d here, %s.\n"
            "It counts a shared number in one region's heap, but either region opens it,\n"
            "so the heaps are not independent.\n",
            analysis->editorial_value,
            same_winner ? "though it still names the right winner" : "and so the wrong winner");
}

int32_t mine_explain(const struct board *board, const struct explanation *explanation) {
    struct analysis analysis;
    mine_analyse(&analysis, board, explanation->budget);
    struct text account;
    FILE *out = text_open(&account);
    describe_result(out, &analysis);
    describe_parts(out, &analysis);
    describe_editorial(out, &analysis);
    text_close(out);

    mine_draw_layout(explanation->text, board, &analysis.layout, analysis.click,
                     explanation->colour);
    fprintf(explanation->text, "\n%s", account.bytes);
    if (explanation->svg)
        mine_svg(explanation->svg, board, &analysis, account.bytes);
    const int32_t value = analysis.value;
    free(account.bytes);
    analysis_free(&analysis);
    return value;
}
