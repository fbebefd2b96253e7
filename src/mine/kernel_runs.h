// Joins runs of blanks into regions and builds their graph. Every kernel compiles this with its
// own gather_bits (the bits of a word under a mask, packed) and list_bits (their positions).
#pragma once

#include "base/bit_writer.h"
#include "base/memory.h"
#include "mine/kernel_planes.h"

// Words handled at a time, so that their features stay in the first-level cache.
enum { STRIP_WORDS = 64, LIST_SLACK = 32 };

// The last run that starts at or before `position`.
static inline uint32_t run_at(const struct regions *regions, size_t position) {
    const uint64_t started = regions->starts[position / 64] << (63 - position % 64);
    return regions->runs_before[position / 64] + count_bits(started) - 1;
}

static inline uint32_t find_root(uint32_t *links, uint32_t run) {
    while (links[run] != run)
        run = links[run] = links[links[run]];
    return run;
}

static inline void join_runs(uint32_t *links, uint32_t run, uint32_t above) {
    if (links[run] == run) {
        links[run] = links[above];
        return;
    }
    const uint32_t a = find_root(links, run), b = find_root(links, above);
    links[MAX(a, b)] = MIN(a, b);
}

struct sparse_words {
    uint64_t words[STRIP_WORDS];
    uint64_t nonzero; // a bit for each
};

static inline void store_sparse(struct sparse_words *sparse, size_t index, lanes words) {
    store_lanes(sparse->words + index, words);
    sparse->nonzero |= nonzero_lanes(words) << index;
}

struct strip {
    size_t first_word, words;
    uint64_t odd_to[STRIP_WORDS];
    struct sparse_words contacts, bridges;
};

// `odd` is all ones while the runs so far own an odd count of numbers.
static inline void number_runs(struct regions *regions, const struct strip *strip, uint64_t *odd) {
    const size_t first_run = regions->run_count;
    struct bit_writer odd_before = bit_writer_at(regions->odd_before, first_run);
    uint32_t runs = (uint32_t)first_run;
    uint64_t carried = *odd;
    for (size_t i = 0; i < strip->words; i++) {
        const uint64_t starts = regions->starts[strip->first_word + i];
        regions->runs_before[strip->first_word + i] = runs;
        write_bits(&odd_before, gather_bits(strip->odd_to[i] << 1 ^ carried, starts),
                   count_bits(starts));
        runs += count_bits(starts);
        carried ^= -(strip->odd_to[i] >> 63);
    }
    bit_writer_finish(&odd_before);
    for (uint32_t run = (uint32_t)first_run; run < runs; run++)
        regions->links[run] = run;
    regions->run_count = runs;
    *odd = carried;
}

// Listing the positions first keeps the loops that use them free of unpredictable branches.
static inline size_t list_strip(uint16_t *positions, const struct sparse_words *sparse) {
    size_t listed = 0;
    for (uint64_t left = sparse->nonzero; left; left &= left - 1) {
        const uint64_t word = sparse->words[lowest_bit(left)];
        list_bits(positions + listed, word, (uint16_t)(lowest_bit(left) * 64));
        listed += count_bits(word);
    }
    return listed;
}

static inline void join_strip(struct regions *regions, const struct strip *strip, size_t stride) {
    uint16_t positions[STRIP_WORDS * 64 + LIST_SLACK];
    const size_t origin = strip->first_word * 64;
    const struct regions view = *regions; // a copy that the stores below cannot touch
    for (size_t i = 0, count = list_strip(positions, &strip->contacts); i < count; i++)
        join_runs(view.links, run_at(&view, origin + positions[i]),
                  run_at(&view, origin + positions[i] - stride));
    const size_t bridges = list_strip(positions, &strip->bridges);
    for (size_t i = 0; i < bridges; i++)
        view.edges[view.bridge_count + i].a = (uint32_t)(origin + positions[i]);
    regions->bridge_count += bridges;
}

// Replaces each link with its region's number, and gives each region the parity of what it owns.
static inline uint32_t number_regions(const struct regions *regions) {
    uint32_t *restrict links = regions->links;
    uint8_t *restrict loops = regions->loops;
    const size_t runs = regions->run_count;
    memset(loops, 0, runs);
    uint32_t count = 0;
    for (size_t first = 0; first < runs; first += 64) {
        uint64_t odd = regions->odd_before[first / 64] ^ bits_from(regions->odd_before, first + 1);
        for (size_t run = first; run < MIN(first + 64, runs); run++, odd >>= 1) {
            // A root links to itself, so it reads back the fresh number.
            const uint32_t link = links[run];
            links[run] = count;
            count += link == run;
            links[run] = links[link];
            loops[links[run]] ^= odd & 1;
        }
    }
    return count;
}

// A bridge was owned once by each of its groups. It is an edge, or one loop if both are one region.
static inline size_t bridges_to_edges(const struct regions *regions, size_t stride) {
    const struct regions view = *regions;
    size_t count = 0;
    for (size_t i = 0; i < view.bridge_count; i++) {
        const size_t corner = view.edges[i].a - stride - 1;
        const uint64_t around = (bits_from(view.blank, corner) & 7) |
                                (bits_from(view.blank, corner + stride) & 7) << 4 |
                                (bits_from(view.blank, corner + 2 * stride) & 7) << 8;
        // In reading order, the first and the last blank neighbour are in different groups.
        const size_t first = lowest_bit(around), last = highest_bit(around);
        const uint32_t a = view.links[run_at(&view, corner + first / 4 * stride + first % 4)];
        const uint32_t b = view.links[run_at(&view, corner + last / 4 * stride + last % 4)];
        view.loops[a] ^= 1;
        view.loops[b] ^= a != b;
        view.edges[count] = (struct chomp_edge){a, b};
        count += a != b;
    }
    return count;
}

static void find_regions(struct regions *regions, const struct board *board) {
    struct offset offsets[DIRECTIONS];
    neighbour_offsets(offsets, board->stride);
    regions_prepare(regions, board);
    find_blanks(regions, board, offsets);

    lanes lone = {0};
    uint64_t odd = 0;
    struct strip strip;
    for (size_t done = 0; done < board->words; done += STRIP_WORDS) {
        strip.first_word = board->margin + done;
        strip.words = MIN((size_t)STRIP_WORDS, board->words - done);
        strip.contacts.nonzero = strip.bridges.nonzero = 0;
        for (size_t i = 0; i < strip.words; i += LANES) {
            const size_t word = strip.first_word + i;
            const struct features found = find_features(
                board->planes[0] + done + i, regions->blank + word, regions->near + word, offsets);
            store_lanes(regions->starts + word, found.starts);
            store_sparse(&strip.contacts, i, found.contacts);
            store_sparse(&strip.bridges, i, found.bridges);
            store_lanes(strip.odd_to + i, found.odd_to);
            lone ^= found.lone;
        }
        regions_reserve(regions, strip.words * 64, strip.words * 64);
        number_runs(regions, &strip, &odd);
        join_strip(regions, &strip, board->stride);
    }
    // One more bit, as if for a run after the last.
    struct bit_writer odd_before = bit_writer_at(regions->odd_before, regions->run_count);
    write_bits(&odd_before, odd & 1, 1);
    bit_writer_finish(&odd_before);

    regions->lone_parity = 0;
    for (size_t lane = 0; lane < LANES; lane++)
        regions->lone_parity ^= count_bits(lone[lane]) & 1;
    regions->graph.vertex_count = number_regions(regions);
    regions->graph.edge_count = bridges_to_edges(regions, board->stride);
    regions->graph.loops = regions->loops;
    regions->graph.edges = regions->edges;
}
