// The graph solver against known values, plain search and itself.
#include "base/clock.h"
#include "base/memory.h"
#include "mine/graph/chomp.h"
#include "oracle/graph.h"

#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <string.h>

#include <cmocka.h>

enum { ROOM = 1 << 18 };

static const struct budget UNLIMITED = {0};
static const struct chomp_options USUAL = {0}, SEARCHING = {.always_search = true};

// The graph that a test is building.
static uint8_t loops[ROOM];
static struct chomp_edge edges[ROOM];
static struct chomp_graph graph = {.loops = loops, .edges = edges};

static uint64_t seed;

static uint32_t below(uint32_t bound) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((seed >> 32) * bound >> 32);
}

static void clear(void) {
    graph.vertex_count = 0;
    graph.edge_count = 0;
}

static uint32_t add_vertex(bool has_loop) {
    loops[graph.vertex_count] = has_loop;
    return graph.vertex_count++;
}

static void join(uint32_t a, uint32_t b) {
    edges[graph.edge_count++] = (struct chomp_edge){a, b};
}

// Returns the far end.
static uint32_t add_path(uint32_t from, uint32_t length) {
    for (; length > 0; length--) {
        join(from, graph.vertex_count);
        from = add_vertex(false);
    }
    return from;
}

static void add_cycle(uint32_t through, uint32_t length) {
    join(add_path(through, length - 1), through);
}

static void add_complete(uint32_t count) {
    const uint32_t first = graph.vertex_count;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t a = first, b = add_vertex(false); a < b; a++)
            join(a, b);
}

// A tree with loops and some more edges, which may be parallel. Returns its first vertex.
static uint32_t add_random(uint32_t count, uint32_t more_edges) {
    const uint32_t first = add_vertex(below(2));
    for (uint32_t i = 1; i < count; i++) {
        const uint32_t parent = first + below(i);
        join(parent, add_vertex(below(2)));
    }
    for (; count > 1 && more_edges > 0; more_edges--) {
        const uint32_t a = below(count);
        join(first + a, first + (a + 1 + below(count - 1)) % count);
    }
    return first;
}

static void shuffle(void) {
    static uint32_t names[ROOM];
    static uint8_t old_loops[ROOM];
    memcpy(old_loops, loops, graph.vertex_count);
    for (uint32_t v = 0; v < graph.vertex_count; v++) {
        const uint32_t other = below(v + 1);
        names[v] = names[other];
        names[other] = v;
    }
    for (uint32_t v = 0; v < graph.vertex_count; v++)
        loops[names[v]] = old_loops[v];
    for (size_t i = 0; i < graph.edge_count; i++)
        edges[i] = (struct chomp_edge){names[edges[i].b], names[edges[i].a]};
}

static int32_t plain_value(void) {
    struct oracle_edge all[64];
    size_t count = 0;
    for (; count < graph.edge_count; count++)
        all[count] = (struct oracle_edge){edges[count].a, edges[count].b};
    for (size_t v = 0; v < graph.vertex_count; v++)
        if (loops[v])
            all[count++] = (struct oracle_edge){v, v};
    uint64_t positions = UINT64_MAX;
    return oracle_graph_value(graph.vertex_count, all, count, &positions);
}

static int32_t fresh_value(struct chomp_options options, struct budget budget) {
    struct chomp *chomp = chomp_new(options);
    const int32_t value = chomp_value(chomp, &graph, budget);
    chomp_free(chomp);
    return value;
}

static int32_t fresh_equals(struct chomp_options options, int32_t nimber, struct budget budget) {
    struct chomp *chomp = chomp_new(options);
    const int32_t equal = chomp_equals(chomp, &graph, (uint32_t)nimber, budget);
    chomp_free(chomp);
    return equal;
}

// By the usual path, by a table, and by the win/loss search.
static void expect(int32_t value) {
    assert_true(value >= 0);
    assert_int_equal(fresh_value(USUAL, UNLIMITED), value);
    assert_int_equal(fresh_value(SEARCHING, UNLIMITED), value);
    assert_int_equal(fresh_equals(USUAL, value, UNLIMITED), 1);
    assert_int_equal(fresh_equals(SEARCHING, value, UNLIMITED), 1);
    assert_int_equal(fresh_equals(SEARCHING, value ^ (int32_t)(1 + below(7)), UNLIMITED), 0);
}

static int start(void **state) {
    (void)state;
    seed = 1;
    clear();
    return 0;
}

static void known_values(void **state) {
    (void)state;
    expect(0);
    for (uint32_t n = 1; n <= 6; n++) {
        clear();
        add_complete(n);
        expect((int32_t)n % 3);
    }
    for (uint32_t n = 3; n <= 12; n++) {
        clear();
        add_cycle(add_vertex(false), n);
        expect(0);
    }
    for (uint32_t n = 3; n <= 6; n++) {
        clear();
        add_cycle(add_vertex(false), n);
        for (uint32_t v = 0, hub = add_vertex(false); v < n; v++)
            join(v, hub);
        expect(1);
    }
    static const int32_t looped_paths[] = {2, 0, 4, 6, 4, 8, 10, 8, 12, 14, 12, 16, 18, 16};
    for (uint32_t length = 0; length < COUNT_OF(looped_paths); length++) {
        clear();
        add_path(add_vertex(true), length);
        expect(looped_paths[length]);
    }
    static const int32_t tailed_triangles[] = {0, 4, 3, 0, 3, 0};
    for (uint32_t length = 0; length < COUNT_OF(tailed_triangles); length++) {
        clear();
        add_complete(3);
        add_path(0, length);
        expect(tailed_triangles[length]);
    }
}

static void petersen_graph(void **state) {
    (void)state;
    add_cycle(add_vertex(false), 5);
    for (uint32_t v = 0; v < 5; v++) {
        join(v, add_vertex(false));
        join(5 + v, 5 + (v + 2) % 5);
    }
    assert_int_equal(fresh_value(USUAL, UNLIMITED), 2);
}

static void random_graphs_and_sums(void **state) {
    (void)state;
    struct chomp *kept = chomp_new(USUAL), *kept_searching = chomp_new(SEARCHING);
    for (int i = 0; i < 150; i++) {
        clear();
        const uint32_t count = 1 + below(6);
        add_random(count, below(4));
        if (count < 5)
            add_random(1 + below(3), below(2));
        shuffle();
        const int32_t value = plain_value();
        expect(value);
        assert_int_equal(chomp_value(kept, &graph, UNLIMITED), value);
        for (uint32_t nimber = 0; nimber < 14; nimber++)
            assert_int_equal(chomp_equals(kept_searching, &graph, nimber, UNLIMITED),
                             (int32_t)nimber == value);
    }
    chomp_free(kept);
    chomp_free(kept_searching);
}

static void parallel_edges_cancel(void **state) {
    (void)state;
    for (int i = 0; i < 20; i++) {
        clear();
        add_random(5, 1);
        for (int copy = 0; copy < 3; copy++) {
            const struct chomp_edge edge = edges[below(5)];
            join(edge.b, edge.a);
        }
        expect(plain_value());
    }
}

// Hangs from `root` a piece that depends on `shape` alone.
static void add_piece(uint32_t root, uint32_t count, uint64_t shape) {
    const uint64_t old_seed = seed;
    seed = shape;
    const uint32_t first = add_random(count, count / 4);
    join(root, first);
    if (below(2))
        join(root, first + count - 1);
    seed = old_seed;
}

static void equal_pieces_cancel(void **state) {
    (void)state;
    for (uint64_t shape = 0; shape < 16; shape++) {
        clear();
        add_random(2, 0);
        add_piece(0, 2, shape);
        add_piece(below(4) == 0, 2, shape); // at different vertices they must not cancel
        shuffle();
        expect(plain_value());

        // Pieces far too large to search.
        clear();
        add_random(4, 1);
        const int32_t value = plain_value();
        add_piece(2, 60, shape);
        add_piece(2, 60, shape);
        shuffle();
        assert_int_equal(fresh_value(USUAL, (struct budget){.positions = 1000}), value);
    }
}

static void bipartite_graphs_need_no_search(void **state) {
    (void)state;
    for (int i = 0; i < 20; i++) {
        clear();
        for (uint32_t count = 5 + below(3); count > 0; count--)
            add_vertex(false);
        for (uint32_t count = 4 + below(5); count > 0; count--) {
            const uint32_t left = below(2);
            join(left, 2 + below(graph.vertex_count - 2));
        }
        assert_int_equal(fresh_value(SEARCHING, (struct budget){.positions = 1}), plain_value());
    }
}

// Beyond plain search, the table and the win/loss search check each other.
static void larger_graphs_agree(void **state) {
    (void)state;
    struct chomp *kept = chomp_new(SEARCHING);
    for (int i = 0; i < 24; i++) {
        clear();
        const uint32_t count = 9 + below(6);
        add_random(count, below(3));
        const int32_t value = fresh_value(USUAL, UNLIMITED);
        shuffle();
        expect(value);
        assert_int_equal(chomp_equals(kept, &graph, (uint32_t)value, UNLIMITED), 1);
    }
    chomp_free(kept);
}

// A looped path gains 4 for every 3 vertices. Masks of values have 32 or 64 bits.
static void large_values(void **state) {
    (void)state;
    for (int32_t triples = 7; triples <= 37; triples += 5) {
        clear();
        add_path(add_vertex(true), 3 * (uint32_t)triples - 1);
        assert_int_equal(fresh_value(USUAL, UNLIMITED), 4 * triples);
        assert_int_equal(fresh_equals(USUAL, 4 * triples + 1, UNLIMITED), 0);
    }
    clear();
    add_path(add_vertex(true), 26);
    expect(36);
    assert_int_equal(fresh_equals(SEARCHING, 1000, UNLIMITED), 0);
}

static void huge_easy_graphs(void **state) {
    (void)state;
    const struct budget few = {.positions = 100};
    struct chomp *chomp = chomp_new(USUAL);
    add_path(add_vertex(false), 100000);
    assert_int_equal(chomp_value(chomp, &graph, few), 1);
    add_cycle(0, 50000);
    assert_int_equal(chomp_value(chomp, &graph, few), 0);

    // The two arms cancel, once the root has moved to where they meet.
    clear();
    add_path(add_vertex(true), 20000);
    loops[20000] = 1;
    assert_int_equal(chomp_value(chomp, &graph, few), 1);

    clear();
    add_vertex(false);
    for (int i = 0; i < 10001; i++)
        add_cycle(0, 3);
    assert_int_equal(chomp_value(chomp, &graph, few), 0);

    clear();
    for (int i = 0; i < 50001; i++)
        add_path(add_vertex(true), 2);
    assert_int_equal(chomp_value(chomp, &graph, few), 4);

    clear();
    add_vertex(true);
    assert_int_equal(chomp_value(chomp, &graph, few), 2);
    chomp_free(chomp);
}

static void a_hub_may_fall_to_one_move(void **state) {
    (void)state;
    add_vertex(false);
    for (uint32_t length = 0; length < 14; length++) {
        const uint32_t first = add_vertex(true);
        join(0, first);
        add_path(first, length);
    }
    // The XOR of the looped paths' values, which deleting the hub leaves.
    assert_int_equal(fresh_equals(USUAL, 18, (struct budget){.positions = 10000}), 0);
}

static void budgets_stop_the_search(void **state) {
    (void)state;
    add_random(200, 20);
    assert_int_equal(fresh_value(USUAL, (struct budget){.positions = 2000}), CHOMP_UNDECIDED);
    assert_int_equal(fresh_equals(USUAL, 0, (struct budget){.seconds = 0.01}), CHOMP_UNDECIDED);
    const struct chomp_options cramped = {.memory_bytes = 1 << 20};
    assert_int_equal(fresh_value(cramped, UNLIMITED), CHOMP_UNDECIDED);

    clear();
    add_path(add_vertex(true), 30000);
    assert_int_equal(fresh_value(USUAL, UNLIMITED), CHOMP_UNDECIDED); // too deep for the stack
}

// Wherever it is stopped, a solver keeps only what is true.
static void stopping_does_no_harm(void **state) {
    (void)state;
    for (int i = 0; i < 6; i++) {
        clear();
        add_random(11, 1);
        const int32_t value = fresh_value(USUAL, UNLIMITED);
        struct chomp *chomp = chomp_new(i % 2 ? USUAL : SEARCHING);
        struct budget budget = {.positions = 1, .seconds = 1e6};
        int32_t equal;
        while ((equal = chomp_equals(chomp, &graph, (uint32_t)value, budget)) == CHOMP_UNDECIDED)
            budget.positions *= 2;
        assert_true(budget.positions > 1);
        assert_int_equal(equal, 1);
        chomp_free(chomp);

        int32_t cramped_value = CHOMP_UNDECIDED;
        for (size_t bytes = 16; cramped_value == CHOMP_UNDECIDED; bytes += bytes / 3)
            cramped_value = fresh_value((struct chomp_options){.memory_bytes = bytes}, UNLIMITED);
        assert_int_equal(cramped_value, value);
    }
}

static void search_takes_over_from_tables(void **state) {
    (void)state;
    const struct chomp_options cramped = {.memory_bytes = 1 << 19};
    int decided = 0;
    for (int i = 0; i < 20; i++) {
        clear();
        add_random(15, 1);
        const int32_t value = fresh_value(cramped, UNLIMITED);
        if (value == CHOMP_UNDECIDED)
            continue;
        decided++;
        assert_int_equal(value, fresh_value(USUAL, UNLIMITED));
        assert_int_equal(fresh_equals(cramped, value, UNLIMITED), 1);
    }
    assert_in_range(decided, 10, 20);
}

static void a_full_memo_is_flushed(void **state) {
    (void)state;
    struct chomp *chomp = chomp_new((struct chomp_options){.memory_bytes = 1 << 18});
    for (int i = 0; i < 3; i++) {
        clear();
        add_random(100, 10);
        assert_int_equal(chomp_value(chomp, &graph, UNLIMITED), CHOMP_UNDECIDED);
        clear();
        add_random(10, 0);
        assert_int_equal(chomp_value(chomp, &graph, UNLIMITED), fresh_value(USUAL, UNLIMITED));
    }
    chomp_free(chomp);
}

// An interrupt cannot be taken back, so this runs last.
static void an_interrupt_stops_the_search(void **state) {
    (void)state;
    add_random(12, 1);
    interrupts_catch();
    raise(SIGINT);
    assert_int_equal(fresh_value(USUAL, UNLIMITED), CHOMP_UNDECIDED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(known_values, start),
        cmocka_unit_test_setup(petersen_graph, start),
        cmocka_unit_test_setup(random_graphs_and_sums, start),
        cmocka_unit_test_setup(parallel_edges_cancel, start),
        cmocka_unit_test_setup(equal_pieces_cancel, start),
        cmocka_unit_test_setup(bipartite_graphs_need_no_search, start),
        cmocka_unit_test_setup(larger_graphs_agree, start),
        cmocka_unit_test_setup(large_values, start),
        cmocka_unit_test_setup(huge_easy_graphs, start),
        cmocka_unit_test_setup(a_hub_may_fall_to_one_move, start),
        cmocka_unit_test_setup(budgets_stop_the_search, start),
        cmocka_unit_test_setup(stopping_does_no_harm, start),
        cmocka_unit_test_setup(search_takes_over_from_tables, start),
        cmocka_unit_test_setup(a_full_memo_is_flushed, start),
        cmocka_unit_test_setup(an_interrupt_stops_the_search, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
