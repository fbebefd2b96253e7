// Joins runs of blanks into regions, and finds the bridges. Every kernel compiles this with its
// own list_bits (the positions of the bits of a word).
#pragma once

#include "base/memory.h"
#include "mine/kernel_graph.h"
#include "mine/kernel_planes.h"

// Words handled at a time, so that their features stay in the first-level cache.
enum { STRIP_WORDS = 64, LINK_GROUP = 32 };

// Says whether they were of two regions. Before its first contact a run is a region by itself.
static inline bool join_runs(uint32_t *links, uint32_t run, uint32_t above, bool is_first) {
    if (is_first) {
        links[run] = links[above];
        return true;
    }
    const uint32_t a = find_root(links, run), b = find_root(links, above);
    links[MAX(a, b)] = MIN(a, b);
    return a != b;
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
    struct sparse_words contacts, bridges;
};

static inline void number_runs(struct regions *regions, const struct strip *strip) {
    const struct regions view = *regions;
    uint32_t runs = (uint32_t)view.run_count;
    for (size_t word = strip->first_word; word < strip->first_word + strip->words; word++) {
        view.runs_before[word] = runs;
        runs += count_bits(view.starts[word]);
    }
    // A word starts 32 runs at most and has room for 64, so whole groups fit.
    for (size_t first = view.run_count; first < runs; first += LINK_GROUP)
        for (uint32_t i = 0; i < LINK_GROUP; i++)
            view.links[first + i] = (uint32_t)first + i;
    regions->run_count = runs;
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

__attribute__((noinline)) static void join_strip(struct regions *regions, const struct strip *strip,
                                                 size_t stride) {
    uint16_t positions[STRIP_WORDS * 64 + LIST_SLACK];
    const size_t origin = strip->first_word * 64;
    const struct regions view = *regions;
    size_t joins = 0;
    uint32_t last = view.runs_before[strip->first_word] - 1; // it may go on in this strip
    for (size_t i = 0, count = list_strip(positions, &strip->contacts); i < count; i++) {
        const size_t at = origin + positions[i];
        const uint32_t run = run_at(&view, at);
        joins += join_runs(view.links, run, run_at(&view, at - stride), run != last);
        last = run;
    }
    const size_t bridges = list_strip(positions, &strip->bridges);
    for (size_t i = 0; i < bridges; i++)
        view.edges[view.bridge_count + i].a = (uint32_t)(origin + positions[i]);
    regions->bridge_count += bridges;
    regions->join_count += joins;
}

static void find_regions(struct regions *regions, const struct board *board) {
    struct offset offsets[DIRECTIONS];
    neighbour_offsets(offsets, board->stride);
    regions_prepare(regions, board);
    const bool odd_numbers = find_blanks(regions, board, offsets);

    struct strip strip;
    for (size_t done = 0; done < board->words; done += STRIP_WORDS) {
        strip.first_word = board->margin + done;
        strip.words = MIN((size_t)STRIP_WORDS, board->words - done);
        strip.contacts.nonzero = strip.bridges.nonzero = 0;
        for (size_t i = 0; i < strip.words; i += LANES) {
            const size_t word = strip.first_word + i;
            const struct features found =
                find_features(regions->blank + word, regions->cells + word, offsets);
            store_lanes(regions->starts + word, found.starts);
            store_sparse(&strip.contacts, i, found.contacts);
            store_sparse(&strip.bridges, i, found.bridges);
        }
        regions_reserve(regions, strip.words * 64, strip.words * 64);
        number_runs(regions, &strip);
        join_strip(regions, &strip, board->stride);
    }
    build_graph(regions, board, odd_numbers);
}
