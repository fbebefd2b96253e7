#include "format/draw/draw.h"

#include "base/memory.h"
#include "format/allowed.h"
#include "format/draw/drawer.h"
#include "format/draw/graphs.h"

#include <string.h>

// In values. Cases that no sum holds in check could otherwise fill the disk.
enum { ROOM_AT_LIMITS = 30000000, ROOM_FOR_CASES = 4000000 };

// Styles are drawn again for so many cases, after which that would cost more than the values.
enum { MOST_RESTYLES = 300 };

static struct drawer *drawer_of(struct proposer *proposer) {
    return (struct drawer *)proposer;
}

size_t theme_for(struct drawer *drawer, struct choices *choices) {
    if (drawer->aim.manner != MANNER_LIMITS || drawer->aim.theme < THEMES)
        return drawer->aim.manner == MANNER_LIMITS ? drawer->aim.theme : ANY_THEME;
    const uint32_t bound = choose_between(choices, 2, THEMES);
    return choose_one_in(choices, 4) ? ANY_THEME : choose(choices, bound);
}

// The ranks of the values that are within the aim's magnitude; at least `least` of them, if there
// are.
static struct range ranks_aimed_at(const struct drawer *drawer, const struct builder *builder,
                                   const struct name *name, size_t least) {
    const struct range range = builder->bounds.of[name->id], ranks = ranks_in(name, range);
    if (name->set || name->position_in || drawer->aim.magnitude == UINT64_MAX)
        return ranks;
    const wide simplest = clamp(rank_of(name, 0), ranks.low, ranks.high);
    const wide reach = MAX(
        wide_multiply((wide)drawer->aim.magnitude + builder->tries, wide_power(10, name->decimals)),
        (wide)least);
    return intersect(ranks, (struct range){simplest - reach, simplest + reach});
}

static void choose_style(struct drawer *drawer, struct builder *builder, const struct name *name,
                         size_t count) {
    struct choices *choices = choices_for(drawer, builder);
    struct habit *habit = &drawer->habits[name->id];
    const size_t theme = theme_for(drawer, choices);
    habit->has_style |= !name->is_size;
    if (name->kind == NAME_STRING) {
        const uint32_t way = theme < THEMES ? (uint32_t)theme : choose(choices, WORDING_COUNT + 6);
        const enum wording common[] = {WORDING_UNIFORM, WORDING_TWO_LETTERS, WORDING_MOSTLY_ONE};
        habit->strings = string_style_of(way < WORDING_COUNT ? (enum wording)way : common[way % 3],
                                         name->alphabet, drawer->letters, choices);
    }
    if (name->kind == NAME_CHOICE)
        habit->stretch = theme < THEMES ? theme : choose(choices, 64);
    if (name->kind > NAME_WORD || name->is_size)
        return;
    const struct range ranks = ranks_aimed_at(drawer, builder, name, 0);
    // A value that stands alone beside a long list mostly makes it hard by being large.
    static const size_t alone[] = {0, 0, 1, 0, 9, 3, 6};
    habit->numbers =
        theme == ANY_THEME
            ? choose_number_style(choices, ranks)
            : hard_number_style(choices, ranks,
                                count > 1 ? (name->position_in && !name->range_end &&
                                                     has_trait(theme, TRAIT_SPREAD_POSITIONS)
                                                 ? 1
                                                 : theme)
                                          : alone[theme ? choose(choices, COUNT_OF(alone)) : 0]);
    habit->ranging = (enum ranging)(theme < THEMES              ? theme % RANGING_COUNT
                                    : choose_one_in(choices, 2) ? choose(choices, RANGING_COUNT)
                                    : choose_one_in(choices, 2) ? RANGING_FREE
                                                                : RANGING_RANDOM);
    if (name->decimals && habit->numbers.pool == POOL_MULTIPLES)
        habit->numbers.step = wide_power(10, name->decimals);
}

int64_t *plan_for(struct habit *habit, size_t count, bool is_bound) {
    habit->is_planned = true;
    habit->is_bound = is_bound;
    return habit->planned =
               reserve(habit->planned, &habit->capacity, count, sizeof *habit->planned);
}

static void plan_list(struct drawer *drawer, struct builder *builder, const struct name *name,
                      size_t count) {
    struct choices *choices = choices_for(drawer, builder);
    struct habit *habit = &drawer->habits[name->id];
    const struct demands demands = demands_on(drawer->format, name);
    const bool distinct = demands.distinct, sorted = demands.sorted;
    habit->is_planned = habit->is_bound = false;
    const enum order order = sorted          ? ORDER_RISING
                             : name->is_size ? ORDER_ANY
                                             : habit->numbers.order;
    if (name->kind > NAME_WORD || count < 2 || (!distinct && order == ORDER_ANY))
        return;
    struct range ranks = ranks_aimed_at(drawer, builder, name, distinct ? count + count / 2 : 0);
    ranks.high = name->is_size
                     ? MIN(ranks.high, ranks.low + (wide)count + (wide)MIN(drawer->aim.size, count))
                     : ranks.high;
    const struct number_style *style =
        name->is_size ? &(struct number_style){.pool = POOL_UNIFORM} : &habit->numbers;
    int64_t *planned = plan_for(habit, count, distinct || sorted);
    for (size_t i = 0; i < count; i++)
        planned[i] =
            (int64_t)draw_number(style, choices, ranks, i ? planned[i - 1] : drawer->latest);
    arrange(planned, count, order, distinct, choices, ranks);
    for (size_t i = 0; i < count && (name->set || name->step > 1); i++)
        planned[i] = (int64_t)value_at(name, planned[i]);
}

static bool plan_graph(struct drawer *drawer, struct builder *builder,
                       const struct structure *graph, size_t count) {
    struct choices *choices = choices_for(drawer, builder);
    const size_t theme = builder->tries > 0 ? ANY_THEME : theme_for(drawer, choices);
    struct overlay *overlay = builder->tries > 0 ? NULL : drawer->aim.overlay;
    const struct graph_style style = overlay && overlay->graph
                                         ? overlay->graph(overlay, graph->names[0])
                                     : theme < THEMES ? hard_graph_style(theme)
                                                      : choose_graph_style(choices);
    const struct range vertices = {bounds_range(&builder->bounds, graph->first).low,
                                   bounds_range(&builder->bounds, graph->last).high};
    int64_t *const ends[] = {plan_for(&drawer->habits[graph->names[0]->id], count, true),
                             plan_for(&drawer->habits[graph->names[1]->id], count, true)};
    builder->broken = graph->place.line;
    return covers((struct range){INT64_MIN, INT64_MAX}, vertices) &&
           draw_graph(&style, graph->graph, vertices, count, ends, choices);
}

// A format need not say that two positions are an edge, or two numbers a point.
static void plan_shape(struct drawer *drawer, struct builder *builder, const struct name *name,
                       size_t count) {
    struct choices *choices = choices_for(drawer, builder);
    const size_t theme = theme_for(drawer, choices);
    const struct range ranks = ranks_aimed_at(drawer, builder, name, 0);
    struct habit *habit = &drawer->habits[name->id];
    const struct graph_style style =
        theme < THEMES ? hard_graph_style(theme) : choose_graph_style(choices);
    if (name->is_parent && !habit->is_bound && (theme < THEMES || !choose_one_in(choices, 3)))
        draw_parents(style.backbone, (int64_t)builder->bounds.of[name->id].low, count,
                     plan_for(habit, count, false), choices);
    const bool is_edge = name->position_in;
    const bool is_shaped = theme == ANY_THEME
                               ? choose_one_in(choices, is_edge ? 2 : 6)
                               : has_trait(theme, is_edge ? TRAIT_GRAPH : TRAIT_FIGURE);
    if (!name->partner || !is_shaped || count < 2)
        return;
    int64_t *const pair[] = {plan_for(habit, count, false),
                             plan_for(&drawer->habits[name->partner->id], count, false)};
    if (!is_edge)
        draw_figure((enum figure)(theme < THEMES ? (theme - 1) / 2 % FIGURE_COUNT
                                                 : choose(choices, FIGURE_COUNT)),
                    pair, count, choices, ranks);
    else if (!draw_graph(&style, (struct graph_terms){.directed = true}, ranks, count, pair,
                         choices))
        habit->is_planned = drawer->habits[name->partner->id].is_planned = false;
}

// Choices first. Sizes come next in any order, since the first of them may take most of the room.
static void choose_order(struct drawer *drawer, const struct scope *scope,
                         struct choices *choices) {
    struct name **order = drawer->passes[scope->id].order;
    size_t placed = 0, first_size = 0;
    for (unsigned turn = 0; turn < 3; turn++) {
        first_size = turn == 1 ? placed : first_size;
        for (size_t i = 0; i < scope->stored_count; i++)
            if (turn == (scope->names[i]->kind == NAME_CHOICE ? 0U
                         : scope->names[i]->is_size           ? 1U
                                                              : 2U))
                order[placed++] = scope->names[i];
        const bool keeps_order = drawer->aim.manner == MANNER_LIMITS && drawer->aim.theme < 5;
        for (size_t i = first_size; turn == 1 && !keeps_order && i + 1 < placed; i++) {
            struct name **other = &order[i + choose(choices, (uint32_t)(placed - i))],
                        *moved = *other;
            *other = order[i];
            order[i] = moved;
        }
    }
}

static bool start_rows(struct proposer *proposer, struct builder *builder,
                       const struct scope *scope, size_t count) {
    struct drawer *drawer = drawer_of(proposer);
    struct choices *choices = choices_for(drawer, builder);
    struct pass *pass = &drawer->passes[scope->id];
    const bool restyles = pass->times_started == 0 || builder->tries > 0 ||
                          (drawer->restyles && pass->times_started < MOST_RESTYLES);
    pass->times_started++;
    pass->count = count;
    if (scope->parent) {
        const wide room = MIN(drawer->passes[scope->parent->id].room,
                              count > 1 ? ROOM_FOR_CASES : ROOM_AT_LIMITS);
        pass->room = room / (wide)MAX(count, 1);
        pass->room_end = drawer->aim.manner == MANNER_LIMITS && rows_to_fill_a_sum(scope) > 0
                             ? builder->made + room
                             : 0;
    }
    if (restyles)
        choose_order(drawer, scope, choices);
    for (size_t i = 0; i < scope->stored_count && scope->parent; i++) {
        const struct structure *graph = demands_on(drawer->format, scope->names[i]).graph;
        if (graph && graph->names[0] == scope->names[i] &&
            !plan_graph(drawer, builder, graph, count))
            return false;
        if (!graph && restyles)
            choose_style(drawer, builder, scope->names[i], count);
        if (!graph)
            plan_list(drawer, builder, scope->names[i], count);
    }
    for (size_t i = 0; i < scope->stored_count && scope->parent; i++)
        if (scope->names[i]->is_parent || scope->names[i]->partner)
            plan_shape(drawer, builder, scope->names[i], count);
    for (size_t i = 0; i < scope->stored_count && drawer->aim.overlay; i++) {
        const bool is_shaped =
            drawer->aim.overlay->graph && demands_on(drawer->format, scope->names[i]).graph;
        drawer->habits[scope->names[i]->id].is_laid = false;
        if (builder->tries == 0 && !is_shaped)
            lay_column(drawer, builder, scope->names[i], count);
    }
    for (size_t i = 0; scope->parent && i < scope->parent->name_count; i++) {
        const struct name *sum = scope->parent->names[i];
        if (sum->kind == NAME_SUM && sum->of->scope == scope)
            choose_sharing(drawer, sum, count, choices);
    }
    return true;
}

static struct name *const *start_row(struct proposer *proposer, struct builder *builder,
                                     const struct scope *scope, size_t index) {
    struct drawer *drawer = drawer_of(proposer);
    const struct scope *parent = scope->parent;
    struct pass *pass = &drawer->passes[scope->id];
    pass->index = index;
    pass->room = pass->room_end > 0 ? pass->room_end - builder->made : pass->room;
    if (!parent && drawer->aim.overlay)
        narrow_sizes(drawer, builder);
    if (!parent)
        start_rows(proposer, builder, scope, 1);
    for (size_t i = parent ? parent->stored_count : 0; parent && i < parent->name_count; i++)
        if (parent->names[i]->kind == NAME_SUM && parent->names[i]->of->scope == scope)
            share_out(drawer, builder, parent->names[i]);
    return pass->order;
}

// Each kind is drawn, but not always as often, or at the same time.
static wide draw_choice(const struct habit *habit, const struct pass *pass, struct choices *choices,
                        struct range kinds) {
    const wide count = kinds.high + 1, turn = (wide)habit->stretch / 4;
    if (habit->stretch % 4 == 2)
        return (turn + (wide)pass->index * count / (wide)pass->count) % count;
    return habit->stretch % 4 == 3 && !choose_one_in(choices, 8) ? turn % count
                                                                 : choose_in(choices, kinds);
}

static wide draw_range_start(struct drawer *drawer, struct builder *builder,
                             const struct name *name, struct range ranks, wide drawn) {
    struct choices *choices = choices_for(drawer, builder);
    const struct habit *habit = &drawer->habits[name->id];
    const struct pass *pass = &drawer->passes[name->scope->id];
    struct habit *end = &drawer->habits[name->range_end->id];
    const struct range ends = hull(ranks, ranks_aimed_at(drawer, builder, name->range_end, 0));
    const wide index = (wide)pass->index, width = ends.high - ends.low;
    const wide step = MAX(width / (2 * (wide)pass->count), 1),
               inset = index * step % (width / 2 + 1);
    end->has_next = habit->ranging != RANGING_FREE;
    switch (habit->ranging) {
    case RANGING_WHOLE:
    case RANGING_NESTED:
        end->next = ends.high - (habit->ranging == RANGING_NESTED ? inset : 0);
        return ends.low + ends.high - end->next;
    case RANGING_TOUCHING:
        drawn =
            index == 0 || end->last >= ends.high ? ends.low : end->last + choose_one_in(choices, 4);
        end->next = drawn + step + choose(choices, 2);
        return drawn;
    case RANGING_RANDOM: {
        const wide other = draw_number(&habit->numbers, choices, ends, drawn);
        end->next = MAX(drawn, other);
        return MIN(drawn, other);
    }
    default:
        end->next = drawn + (habit->ranging == RANGING_SHORT ? choose(choices, 3) : 0);
        return drawn;
    }
}

static wide draw_plain(struct drawer *drawer, struct builder *builder, const struct name *name) {
    static const struct number_style uniform = {.pool = POOL_UNIFORM};
    struct choices *choices = choices_for(drawer, builder);
    struct habit *habit = &drawer->habits[name->id];
    const struct pass *pass = &drawer->passes[name->scope->id];
    const struct range ranks =
        ranks_aimed_at(drawer, builder, name, builder->tries > 2 ? pass->count : 0);
    // These are in the file's one row, or in one of many cases that each get a style.
    if (!name->scope->parent ||
        (name->scope->child_count > 0 && drawer->restyles && pass->index < MOST_RESTYLES))
        choose_style(drawer, builder, name, 1);
    // A row that must differ from the others first keeps all but its last value.
    const bool is_wild =
        builder->tries > (name == name->scope->names[name->scope->stored_count - 1] ? 0U : 2U);
    const wide echo = habit->numbers.step % 2 ? drawer->latest : habit->last;
    const wide drawn =
        habit->is_planned && !is_wild
            ? rank_of(name, habit->planned[pass->index])
            : draw_number(is_wild ? &uniform : &habit->numbers, choices, ranks, echo);
    if (name->range_end && builder->tries == 0 && !name->set && name->step == 1 &&
        !name->range_end->set && name->range_end->step == 1)
        return draw_range_start(drawer, builder, name, ranks, drawn);
    return value_at(name, name->set ? clamp(drawn, ranks.low, ranks.high) : drawn);
}

static wide propose(struct proposer *proposer, struct builder *builder, const struct name *name) {
    struct drawer *drawer = drawer_of(proposer);
    struct habit *habit = &drawer->habits[name->id];
    const struct pass *pass = &drawer->passes[name->scope->id];
    struct overlay *overlay = builder->tries > 0 ? NULL : drawer->aim.overlay;
    // A value that stands alone has its range only once the sizes beside it are known.
    if (overlay && habit->is_laid && pass->count == 1)
        lay_column(drawer, builder, name, 1);
    if (habit->is_planned && (habit->is_bound || (overlay && habit->is_laid)))
        return drawer->latest = habit->planned[pass->index];
    if (name->kind == NAME_CHOICE) {
        struct choices *choices = choices_for(drawer, builder);
        const bool is_plain = builder->tries > 0 || !name->scope->parent;
        return is_plain ? choose_in(choices, name->range)
                        : draw_choice(habit, pass, choices, name->range);
    }
    if (name->is_size) {
        const wide size = draw_size(drawer, builder, name);
        return drawer->latest =
                   overlay ? overlay->size(overlay, name, builder->bounds.of[name->id], size)
                           : size;
    }
    const wide drawn =
        habit->has_next && builder->tries == 0 ? habit->next : draw_plain(drawer, builder, name);
    habit->has_next = false;
    return drawer->latest = habit->last = drawn;
}

static const int64_t *propose_column(struct proposer *proposer, struct builder *builder,
                                     const struct name *name) {
    struct drawer *drawer = drawer_of(proposer);
    struct habit *habit = &drawer->habits[name->id];
    const size_t count = drawer->passes[name->scope->id].count;
    for (size_t i = 0; i < drawer->format->structure_count; i++) {
        const struct structure *structure = &drawer->format->structures[i];
        if (structure->kind == DISTINCT && scope_of(structure) == name->scope &&
            (structure->name_count > 1 || builder->tries > 0))
            return NULL;
    }
    // A short one may lean on what was drawn just before each value.
    if (count < 64)
        return NULL;
    if (habit->is_planned)
        return habit->planned;
    const struct range ranks = ranks_aimed_at(drawer, builder, name, 0);
    struct choices *choices = choices_for(drawer, builder);
    int64_t *planned = plan_for(habit, count, false);
    for (size_t i = 0; i < count; i++)
        planned[i] = (int64_t)draw_number(&habit->numbers, choices, ranks,
                                          i ? planned[i - 1] : drawer->latest);
    return planned;
}

static void spell(struct proposer *proposer, struct builder *builder, const struct name *string,
                  char *letters, size_t length) {
    struct drawer *drawer = drawer_of(proposer);
    struct choices *choices = choices_for(drawer, builder);
    const struct pass *pass = &drawer->passes[string->scope->id];
    const size_t start = (size_t)(letters - builder->values->letters);
    builder->letter_turn = choose(&drawer->spare, UINT32_MAX);
    if (drawer->aim.overlay && builder->tries == 0) {
        drawer->aim.overlay->spell(drawer->aim.overlay, string, pass->index,
                                   (struct text){letters, length});
        return;
    }
    if (!string->scope->parent ||
        (!string->length && drawer->restyles && pass->index < MOST_RESTYLES))
        choose_style(drawer, builder, string, 1);
    struct string_style style = drawer->habits[string->id].strings;
    style.wording = builder->tries > 0 && (builder->tries > 1 || string->scope->child_count == 0)
                        ? WORDING_UNIFORM
                        : style.wording;
    const bool has_echo = drawer->last_string_start + drawer->last_string_length <= start;
    spell_in_style(&style, string->alphabet, choices, (struct text){letters, length}, pass->index,
                   pass->index + 1 == pass->count,
                   (struct text){builder->values->letters + drawer->last_string_start * has_echo,
                                 drawer->last_string_length * has_echo});
    drawer->last_string_start = start;
    drawer->last_string_length = length;
}

struct drawn draw_once(const struct format *format, struct aim aim, struct choices *choices) {
    const wide room = aim.overlay && aim.overlay->room ? aim.overlay->room
                      : is_at_limits(aim)              ? ROOM_AT_LIMITS
                                          : MIN(60 + 60 * (wide)aim.size, (wide)ROOM_FOR_CASES);
    struct drawer drawer = {{start_rows, start_row, propose, spell, propose_column,
                             aim.manner == MANNER_LIMITS ? 3 : 6},
                            format,
                            aim,
                            choices,
                            choices_seeded(choices->state + choices->bytes_left, 0),
                            allocate(format->name_count, sizeof *drawer.habits),
                            .passes = allocate(format->scope_count, sizeof *drawer.passes)};
    drawer.restyles = aim.manner == MANNER_STYLED && !choose_one_in(choices, 3);
    drawer.letters =
        (aim.manner == MANNER_LIMITS && aim.theme < THEMES) || choose_one_in(choices, 2)
            ? 0
            : choose(choices, 1 << 12);
    if (aim.manner == MANNER_LIMITS && aim.theme > THEMES / 2 && choose_one_in(choices, 2))
        drawer.odd_size = choose_odd_size(format, choices);
    for (size_t i = 0; i < format->scope_count; i++)
        drawer.passes[i] = (struct pass){
            .room = room,
            .order = allocate(format->scopes[i]->stored_count, sizeof(struct name *))};
    struct drawn drawn = {0};
    drawn.values = build_values(format, &drawer.proposer, &drawn.broken);
    drawn.is_cramped = drawer.is_cramped;
    for (size_t i = 0; i < format->scope_count; i++)
        free(drawer.passes[i].order);
    for (size_t i = 0; i < format->name_count; i++)
        free(drawer.habits[i].planned);
    free(drawer.passes);
    free(drawer.habits);
    return drawn;
}

struct drawn draw_values(const struct format *format, struct aim aim, struct choices *choices) {
    enum { TRIES_AT_LIMITS = 3, MOST_TRIES = 40 };
    struct drawn drawn = {0};
    struct choices spare = choices_seeded(choices->state + choices->bytes_left, 1);
    for (unsigned tries = 0; !drawn.values && tries < MOST_TRIES; tries++) {
        drawn = draw_once(format, aim, tries == 0 ? choices : &spare);
        drawn.fell_short = tries >= TRIES_AT_LIMITS;
        aim.theme = ANY_THEME;
        if (aim.manner == MANNER_LIMITS && tries + 1 < TRIES_AT_LIMITS)
            continue;
        // A smaller input is easier to get right, but the smallest may be too cramped.
        aim.size = is_at_limits(aim) ? 1 << 15
                   : aim.size > 16   ? aim.size / 4
                                     : 1 + choose(&spare, 4 + tries);
        aim.manner = MANNER_STYLED;
        aim.magnitude = tries % 2                  ? aim.magnitude
                        : choose_one_in(&spare, 3) ? UINT64_MAX
                                                   : 1 + choose(&spare, 4 * tries + 4);
    }
    return drawn;
}
