// From joined runs to the graph of the regions that have a bridge, and the value of all the rest.
// Every kernel compiles this with its own list_bits.
#pragma once

#include "base/memory.h"
#include "mine/regions.h"

#include <string.h>

// list_bits may write this many positions past the last.
enum { LIST_SLACK = 32 };

// Vertices count from 1 here. This one stands for all the regions without a bridge.
enum { UNBRIDGED = 0 };

// The last run that starts at or before `position`.
static inline uint32_t run_at(const struct regions *regions, size_t position) {
    const uint64_t started = regions->starts[position / 64] << (63 - position % 64);
    return regions->runs_before[position / 64] + count_bits(started) - 1;
}

static inline uint32_t find_root(uint32_t *links, uint32_t run) {
    // One step nearly always arrives, which makes the branch predictable.
    for (run = links[run]; links[run] != run;)
        run = links[run] = links[links[run]];
    return run;
}

static inline uint32_t *vertex_at(const struct regions *regions, size_t blank) {
    return &regions->vertices[find_root(regions->links, run_at(regions, blank))];
}

static inline uint32_t add_vertex(uint32_t *vertex, uint32_t *count) {
    *count += *vertex == UNBRIDGED;
    *vertex = *vertex == UNBRIDGED ? *count : *vertex;
    return *vertex;
}

// A bridge is an edge, or one loop if both its groups are of one region. The rim will count it as a
// loop for each group, which this takes back.
static inline void bridges_to_edges(struct regions *regions, size_t stride) {
    const struct regions view = *regions; // a copy that the stores below cannot touch
    size_t edges = 0;
    uint32_t vertices = 0;
    for (size_t i = 0; i < view.bridge_count; i++) {
        const size_t corner = view.edges[i].a - stride - 1;
        const uint64_t around = (bits_from(view.blank, corner) & 7) |
                                (bits_from(view.blank, corner + stride) & 7) << 4 |
                                (bits_from(view.blank, corner + 2 * stride) & 7) << 8;
        // In reading order, the first and the last blank neighbour are in different groups.
        const size_t first = lowest_bit(around), last = highest_bit(around);
        const uint32_t a =
            add_vertex(vertex_at(&view, corner + first / 4 * stride + first % 4), &vertices);
        const uint32_t b =
            add_vertex(vertex_at(&view, corner + last / 4 * stride + last % 4), &vertices);
        view.loops[a] ^= 1;
        view.loops[b] ^= a != b;
        view.edges[edges] = (struct chomp_edge){a - 1, b - 1};
        edges += a != b;
    }
    regions->graph = (struct chomp_graph){vertices, view.loops + 1, edges, view.edges};
}

// Up to 64 cells of a column, as bits.
static inline uint64_t column_bits(const uint64_t *plane, size_t first, size_t stride,
                                   size_t count) {
    uint64_t bits = 0;
#pragma GCC unroll 4
    for (size_t at = first + count * stride; count > 0; count--)
        bits = 2 * bits + bit_at(plane, at -= stride);
    return bits;
}

// If a bridge counts once for each of its groups, a region's border has the parity of its blanks
// on the rim of the board: docs/games.md says why. Returns the parity of all borders together.
static inline bool loop_rim(const struct regions *regions, const struct board *board) {
    enum { SIDES = 4 };
    const struct regions view = *regions;
    const size_t corner = board->margin * 64, stride = board->stride, width = board->cols;
    // A single row is both top and bottom, which cancel; its two ends still count.
    const size_t left = board->rows > 1 ? corner + stride : corner;
    const size_t height = board->rows > 1 ? board->rows - 2 : 1;
    const size_t firsts[SIDES] = {corner, corner + (board->rows - 1) * stride, left,
                                  left + width - 1};
    const size_t steps[SIDES] = {1, 1, stride, stride};
    size_t total = 0;
    for (size_t done = 0; done < MAX(width, height); done += 64) {
        uint16_t places[SIDES * 64 + LIST_SLACK];
        size_t count = 0;
#pragma GCC unroll 4
        for (size_t side = 0; side < SIDES; side++) {
            const size_t length = side < 2 ? width : height,
                         first = firsts[side] + done * steps[side];
            if (done >= length)
                continue;
            uint64_t blanks = side < 2
                                  ? bits_from(view.blank, first) & low_bits(length - done)
                                  : column_bits(view.blank, first, stride, MIN(length - done, 64));
            // Two blanks side by side are of one region, and cancel.
            blanks ^= 3 * (blanks & blanks >> 1 & 0x5555555555555555);
            list_bits(places + count, blanks, (uint16_t)(side * 64));
            count += count_bits(blanks);
        }
        for (size_t i = 0; i < count; i++) {
            const size_t side = places[i] / 64, along = done + places[i] % 64;
            view.loops[*vertex_at(&view, firsts[side] + along * steps[side])] ^= 1;
        }
        total += count;
    }
    return total % 2;
}

__attribute__((noinline)) static void build_graph(struct regions *regions,
                                                  const struct board *board, bool odd_numbers) {
    memset(regions->vertices, 0, regions->run_count * sizeof *regions->vertices);
    memset(regions->loops, 0, regions->run_count + 1);
    bridges_to_edges(regions, board->stride);
    // Numbers beside no region are what the borders leave, and each has the value 1. So has a
    // region without a bridge if its border is even, and else it has 2.
    const bool odd_lone = odd_numbers ^ loop_rim(regions, board) ^ regions->bridge_count % 2;
    const size_t unbridged = regions->run_count - regions->join_count - regions->graph.vertex_count;
    regions->value_of_rest =
        (uint32_t)(odd_lone ^ unbridged % 2) ^ 3 * (uint32_t)regions->loops[UNBRIDGED];
}
