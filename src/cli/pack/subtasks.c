#include "cli/pack/subtasks.h"

#include "base/memory.h"
#include "format/problem.h"

#include <string.h>

enum { FULL_SCORE = 100, MOST_SCORE = 10000, MOST_SUBTASKS = 30 };

// "30: n <= 1000; m <= 5", where the colon may be a Chinese one.
static struct subtask read_subtask(const char *text) {
    static const char wide_colon[] = "：";
    char *rest;
    const long score = strtol(text, &rest, 10);
    rest += strspn(rest, "% \t");
    const size_t colon =
        strncmp(rest, wide_colon, strlen(wide_colon)) == 0 ? strlen(wide_colon) : *rest == ':';
    if (score < 1 || score > MOST_SCORE || (*rest && !colon))
        die(STATUS_BAD_INPUT,
            "--subtask: expected 1 to %d points and a constraint, as in '30: n <= 1000', found "
            "'%s'",
            MOST_SCORE, text);
    struct subtask subtask = {.score = (uint32_t)score};
    for (rest += colon; *(rest += strspn(rest, "; \t\r\n"));) {
        const size_t size = strcspn(rest, ";\r\n");
        words_add(&subtask.constraints, "%.*s", (int)size, rest);
        rest += size;
    }
    return subtask;
}

struct pack pack_of_subtasks(const struct arguments *arguments, const struct setup *setup) {
    const struct words *given = &arguments->every[OPTION_SUBTASK];
    if (given->count > MOST_SUBTASKS)
        die(STATUS_BAD_INPUT, "there may be %d subtasks at most", MOST_SUBTASKS);
    struct subtask *subtasks = allocate(given->count + 1, sizeof *subtasks);
    size_t count = 0;
    uint32_t total = 0;
    for (; count < given->count; total += subtasks[count++].score)
        subtasks[count] = read_subtask(given->items[count]);
    if (total < FULL_SCORE)
        subtasks[count++].score = FULL_SCORE - total;
    for (size_t i = 0; i < count; i++)
        subtasks[i].problem =
            subtasks[i].constraints.count == 0
                ? setup->problem
                : format_problem_narrowed(setup->problem, &subtasks[i].constraints);
    exit_on_error();
    return (struct pack){setup->problem, subtasks, count, .is_scored = given->count > 0};
}

void subtasks_free(struct pack *pack) {
    for (size_t i = 0; i < pack->subtask_count; i++) {
        struct subtask *subtask = &pack->subtasks[i];
        if (subtask->problem != pack->whole)
            subtask->problem->free(subtask->problem);
        words_free(&subtask->constraints);
    }
    free(pack->subtasks);
}
