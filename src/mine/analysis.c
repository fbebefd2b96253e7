#include "mine/analysis.h"

#include "base/clock.h"
#include "base/memory.h"
#include "mine/graph/chomp.h"

struct region {
    uint32_t link; // towards the first region of its part
    uint32_t part, place_in_part;
    size_t own_numbers;
    size_t blank_cell, number_cell; // one of each
};

struct study {
    struct analysis *analysis;
    struct region *regions;
    size_t lone_cell;
    struct chomp *solver;
    struct budget budget;
    double deadline;
    uint8_t *loops;
    struct chomp_edge *edges;
};

static uint32_t first_of_part(struct region *regions, uint32_t region) {
    while (regions[region].link != region)
        region = regions[region].link = regions[regions[region].link].link;
    return region;
}

static void survey_cell(struct study *study, size_t cell) {
    struct analysis *analysis = study->analysis;
    const int32_t label = analysis->layout.labels[cell];
    if (label >= 0 && !study->regions[label].blank_cell)
        study->regions[label].blank_cell = cell;
    if (label != LABEL_NUMBER)
        return;
    const struct borders borders = layout_borders(&analysis->layout, cell);
    if (borders.count == 0) {
        if (analysis->lone_numbers++ == 0)
            study->lone_cell = cell;
    } else if (borders.count == 1) {
        if (study->regions[borders.regions[0]].own_numbers++ == 0)
            study->regions[borders.regions[0]].number_cell = cell;
    } else {
        const uint32_t a = first_of_part(study->regions, borders.regions[0]);
        const uint32_t b = first_of_part(study->regions, borders.regions[1]);
        study->regions[MAX(a, b)].link = MIN(a, b);
        analysis->shared_count++;
    }
}

static struct part *part_of_shared(const struct study *study, size_t cell) {
    const uint32_t region = layout_borders(&study->analysis->layout, cell).regions[0];
    return &study->analysis->parts[study->regions[region].part];
}

static void group_into_parts(struct study *study) {
    struct analysis *analysis = study->analysis;
    const struct layout *layout = &analysis->layout;
    analysis->parts = allocate(layout->region_count, sizeof *analysis->parts);
    for (uint32_t i = 0; i < layout->region_count; i++) {
        struct region *region = &study->regions[i];
        const uint32_t first = first_of_part(study->regions, i);
        region->part = first == i ? (uint32_t)analysis->part_count++ : study->regions[first].part;
        region->place_in_part = analysis->parts[region->part].region_count++;
        analysis->parts[region->part].own_numbers += region->own_numbers;
    }
    for (size_t cell = 0; (cell = layout_next_shared(layout, cell));)
        part_of_shared(study, cell)->shared_count++;
    struct part next = {0};
    for (struct part *part = analysis->parts; part < analysis->parts + analysis->part_count;
         part++) {
        part->first_region = next.first_region;
        part->first_shared = next.first_shared;
        next.first_region += part->region_count;
        next.first_shared += part->shared_count;
        part->shared_count = 0; // counted again as the cells are filed
    }
    analysis->regions_by_part = allocate(layout->region_count, sizeof(uint32_t));
    for (uint32_t i = 0; i < layout->region_count; i++)
        analysis->regions_by_part[analysis->parts[study->regions[i].part].first_region +
                                  study->regions[i].place_in_part] = i;
    analysis->shared_by_part = allocate(analysis->shared_count, sizeof(size_t));
    for (size_t cell = 0; (cell = layout_next_shared(layout, cell));) {
        struct part *part = part_of_shared(study, cell);
        analysis->shared_by_part[part->first_shared + part->shared_count++] = cell;
    }
}

// The part's graph after a click on `cell`, or as it is for cell 0. An opened region stays as a
// bare vertex, which adds 1 to the value.
static struct chomp_graph graph_after(struct study *study, const struct part *part, size_t cell) {
    const struct analysis *analysis = study->analysis;
    const int32_t opened = analysis->layout.labels[cell];
    for (uint32_t i = 0; i < part->region_count; i++) {
        const uint32_t number = analysis->regions_by_part[part->first_region + i];
        const struct region *region = &study->regions[number];
        const size_t left = region->own_numbers - (cell && cell == region->number_cell);
        study->loops[i] = (int32_t)number != opened && left % 2;
    }
    size_t count = 0;
    for (size_t i = 0; i < part->shared_count; i++) {
        const size_t shared = analysis->shared_by_part[part->first_shared + i];
        const struct borders borders = layout_borders(&analysis->layout, shared);
        const uint32_t *ends = borders.regions;
        if (shared != cell && (int32_t)ends[0] != opened && (int32_t)ends[1] != opened)
            study->edges[count++] = (struct chomp_edge){study->regions[ends[0]].place_in_part,
                                                        study->regions[ends[1]].place_in_part};
    }
    return (struct chomp_graph){part->region_count, study->loops, count, study->edges};
}

// The seconds are for the whole board.
static struct budget budget_left(const struct study *study) {
    const double a_moment = 1e-9;
    struct budget budget = study->budget;
    if (budget.seconds > 0)
        budget.seconds = MAX(study->deadline - clock_seconds(), a_moment);
    return budget;
}

// The cell of a part's nth move: its regions, a number of each, then its shared numbers. 0 for a
// region with no number of its own.
static size_t nth_move(const struct study *study, const struct part *part, size_t move) {
    const uint32_t *regions = study->analysis->regions_by_part + part->first_region;
    if (move < part->region_count)
        return study->regions[regions[move]].blank_cell;
    move -= part->region_count;
    if (move < part->region_count)
        return study->regions[regions[move]].number_cell;
    return study->analysis->shared_by_part[part->first_shared + move - part->region_count];
}

static size_t find_click(struct study *study, const struct part *part, uint32_t wanted) {
    for (size_t move = 0; move < 2 * (size_t)part->region_count + part->shared_count; move++) {
        const size_t cell = nth_move(study, part, move);
        if (!cell)
            continue;
        const bool opens_region = move < part->region_count;
        const struct chomp_graph graph = graph_after(study, part, cell);
        const int32_t equal =
            chomp_equals(study->solver, &graph, wanted ^ opens_region, budget_left(study));
        if (equal != 0)
            return equal == CHOMP_UNDECIDED ? 0 : cell;
    }
    return 0;
}

// A part whose value the total would lower has a move to that lower value. The smallest is tried.
static size_t find_winning_click(struct study *study) {
    const struct analysis *analysis = study->analysis;
    if (analysis->value == 1 && analysis->lone_numbers > 0)
        return study->lone_cell;
    const struct part *best = NULL;
    for (const struct part *part = analysis->parts; part < analysis->parts + analysis->part_count;
         part++)
        if ((part->value ^ analysis->value) < part->value &&
            (!best || part->region_count < best->region_count))
            best = part;
    return best ? find_click(study, best, (uint32_t)(best->value ^ analysis->value)) : 0;
}

void mine_analyse(struct analysis *analysis, const struct board *board, struct budget budget) {
    *analysis = (struct analysis){0};
    analysis->editorial_value = mine_editorial(&analysis->layout, board);
    const uint32_t region_count = analysis->layout.region_count;
    struct study study = {.analysis = analysis,
                          .regions = allocate(region_count, sizeof *study.regions),
                          .solver = chomp_new((struct chomp_options){0}),
                          .budget = budget,
                          .deadline = clock_seconds() + budget.seconds,
                          .loops = allocate(region_count, 1)};
    for (uint32_t i = 0; i < region_count; i++)
        study.regions[i].link = i;
    for (size_t cell = 0; cell < analysis->layout.size; cell++)
        survey_cell(&study, cell);
    group_into_parts(&study);
    study.edges = allocate(analysis->shared_count, sizeof *study.edges);

    // Small parts first, so that a hard one cannot use up their time.
    analysis->value = (int32_t)(analysis->lone_numbers % 2);
    for (uint64_t most = 1; most / 2 < region_count; most *= 2)
        for (struct part *part = analysis->parts; part < analysis->parts + analysis->part_count;
             part++) {
            if (part->region_count > most || part->region_count <= most / 2)
                continue;
            const struct chomp_graph graph = graph_after(&study, part, 0);
            part->value = chomp_value(study.solver, &graph, budget_left(&study));
            const bool known = part->value != CHOMP_UNDECIDED && analysis->value != UNDECIDED;
            analysis->value = known ? analysis->value ^ part->value : UNDECIDED;
        }
    if (analysis->value > 0)
        analysis->click = find_winning_click(&study);
    chomp_free(study.solver);
    free(study.regions);
    free(study.loops);
    free(study.edges);
}

void analysis_free(struct analysis *analysis) {
    layout_free(&analysis->layout);
    free(analysis->parts);
    free(analysis->regions_by_part);
    free(analysis->shared_by_part);
}
