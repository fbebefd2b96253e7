#include "mine/fast.h"

#include "base/memory.h"
#include "mine/kernel.h"

int32_t mine_fast_solve(struct mine_fast *fast, const struct board *board,
                        const struct question *question) {
    mine_kernel(question->kernel)->find_regions(&fast->regions, board);
    struct chomp **solver = &fast->solvers[question->goal];
    if (!*solver)
        *solver = chomp_new(
            (struct chomp_options){.always_search = question->goal == GOAL_WINNER_BY_SEARCH});
    const struct chomp_graph *graph = &fast->regions.graph;
    const uint32_t rest = fast->regions.value_of_rest;
    if (question->goal == GOAL_VALUE) {
        const int32_t value = chomp_value(*solver, graph, question->budget);
        return value == CHOMP_UNDECIDED ? UNDECIDED : value ^ (int32_t)rest;
    }
    const int32_t cancels = chomp_equals(*solver, graph, rest, question->budget);
    return cancels == CHOMP_UNDECIDED ? UNDECIDED : !cancels;
}

void mine_fast_free(struct mine_fast *fast) {
    regions_free(&fast->regions);
    for (size_t goal = 0; goal < COUNT_OF(fast->solvers); goal++)
        if (fast->solvers[goal])
            chomp_free(fast->solvers[goal]);
}
