// The move that pays: lower a count by k, and drop the draws of k items. Which words are counts,
// and how many draws an item takes, is learnt by running the generator.
#include "base/memory.h"
#include "generator/attempt.h"

#include <string.h>

enum {
    MOST_PROBED = 300,
    MOST_PLACES = 40,
    SHORT_TAPE = 48,
    MOST_UNEVEN = 24,
    LARGE_WORD = 1 << 20
};

struct count {
    size_t place;
    uint64_t level; // how far it is above its least
    uint64_t least; // items at level 0, as far as can be told
    double scale;   // of a word to a level: 1, unless the draw is a fraction
    size_t width;   // draws for an item; 0 if they differ
};

static uint64_t word_for(const struct count *count, uint64_t level) {
    return count->scale == 1 ? level : (uint64_t)(((double)level + 0.5) * count->scale);
}

// `zeroed` is the effect of a zero in its place.
static struct count study_count(struct attempt *attempt, size_t place,
                                const struct effect *zeroed) {
    const size_t draws = best_tape(attempt)->length, saved = draws - MIN(zeroed->draws, draws);
    const uint64_t word = best_tape(attempt)->words[place];
    const bool shown = zeroed->is_numeric && zeroed->before > zeroed->after && zeroed->after >= 0;
    struct count count = {place, shown ? (uint64_t)(zeroed->before - zeroed->after) : saved,
                          shown ? (uint64_t)zeroed->after : 1, .scale = 1};
    if (word >= LARGE_WORD && !try_remainder(attempt, place, count.level) &&
        !try_remainder(attempt, place, saved) && !try_remainder(attempt, place, saved / 2))
        count.scale = (double)word / ((double)count.level + 0.5);
    if (count.scale == 1)
        count.level = best_tape(attempt)->words[place];
    count.width = count.level > 0 && saved % count.level == 0 ? (size_t)(saved / count.level) : 0;
    return count;
}

// Draws to drop: `pieces` spans, `stride` apart, as when each item has a value in several lists.
struct cut {
    size_t start, length, pieces, stride;
};

static bool try_cut(struct attempt *attempt, struct count *count, uint64_t items, struct cut cut) {
    const size_t length = best_tape(attempt)->length;
    if (items > count->level || cut.start <= count->place ||
        (cut.pieces > 1 && cut.stride < cut.length) ||
        cut.start + (cut.pieces - 1) * cut.stride + cut.length > length)
        return false;
    uint64_t *words = start_from_best(attempt);
    words[count->place] = word_for(count, count->level - items);
    size_t kept = cut.start;
    for (size_t piece = 0; piece < cut.pieces; piece++) {
        const size_t from = cut.start + piece * cut.stride + cut.length;
        const size_t to = piece + 1 < cut.pieces ? from - cut.length + cut.stride : length;
        memmove(words + kept, words + from, (to - from) * sizeof *words);
        kept += to - from;
    }
    attempt->next.length = kept;
    if (!try_next(attempt, NULL))
        return false;
    count->level -= items;
    return true;
}

static void try_first_items(struct attempt *attempt, struct count *count) {
    for (uint64_t level = 1; level < count->level; level += level / 2 + 1)
        if (try_word(attempt, count->place, word_for(count, level), NULL))
            count->level = level;
}

// From the tape's end, where the items most likely end too.
static void slide_cut(struct attempt *attempt, struct count *count, uint64_t items, size_t width,
                      size_t lists) {
    const size_t length = (size_t)items * width / lists;
    size_t end = best_tape(attempt)->length;
    for (size_t tries = 0; tries < MOST_PLACES && items <= count->level; tries++) {
        const size_t stride = (size_t)(count->level + count->least) * width / lists;
        const size_t span = (lists - 1) * stride + length;
        end = MIN(end, best_tape(attempt)->length);
        if (end <= count->place + span)
            break;
        if (!try_cut(attempt, count, items, (struct cut){end - span, length, lists, stride}))
            end -= items == 1 && best_tape(attempt)->length <= SHORT_TAPE
                       ? 1
                       : MIN(length, end - span - count->place);
    }
}

static void drop_even_items(struct attempt *attempt, struct count *count, size_t width) {
    for (uint64_t items = (count->level + 1) / 2; items > 0;
         items = items > 1 ? (items + 1) / 2 : 0) {
        slide_cut(attempt, count, items, width, 1);
        if (width > 1)
            slide_cut(attempt, count, items, width, width);
    }
}

// Items such as cases take any number of draws. If they come last, the draws at a lower level show
// where each ends. The first item's start does not show, so a few are tried.
static bool drop_uneven_items(struct attempt *attempt, struct count *count) {
    size_t ends[MOST_UNEVEN + 1];
    const size_t levels = (size_t)MIN(count->level, MOST_UNEVEN),
                 spacing = (size_t)(count->level / levels);
    for (size_t i = 0; i < levels; i++) {
        struct effect effect;
        if (try_word(attempt, count->place, word_for(count, i * spacing), &effect)) {
            count->level = i * spacing;
            return true;
        }
        ends[i] = effect.draws;
        if (!effect.printed || ends[i] >= best_tape(attempt)->length ||
            (i > 0 && ends[i] <= ends[i - 1]))
            return false;
    }
    ends[levels] = best_tape(attempt)->length;
    const size_t starts[] = {count->place + 1, ends[0] - MIN(ends[0], ends[1] - ends[0]),
                             count->place + 2};
    for (size_t last = levels; last-- > 0;)
        for (size_t i = 0; i < COUNT_OF(starts); i++)
            if (starts[i] < ends[0] &&
                try_cut(attempt, count, last * spacing + 1,
                        (struct cut){starts[i], ends[last] - starts[i], 1, 0}))
                return true;
    for (size_t span = levels; span > 0; span /= 2)
        for (size_t first = 0; first + span < levels; first += span)
            if (try_cut(attempt, count, span * spacing,
                        (struct cut){ends[first], ends[first + span] - ends[first], 1, 0}))
                return true;
    return false;
}

static void shrink_count(struct attempt *attempt, struct count count) {
    enum { WIDEST_GUESS = 3 };
    try_first_items(attempt, &count);
    if (count.width > 0) {
        drop_even_items(attempt, &count, count.width);
        return;
    }
    while (count.level > 0 && drop_uneven_items(attempt, &count))
        continue;
    // Where another count follows, a lower level shifts its draw, and the width does not show.
    for (size_t width = 1; width <= WIDEST_GUESS; width++)
        for (uint64_t items = (count.level + 1) / 2; items > 0; items /= 2)
            slide_cut(attempt, &count, items, width, 1);
}

bool shrink_counts(struct attempt *attempt) {
    const struct test *best = &attempt->shrinker->best;
    const size_t tokens = best->size, draws = best_tape(attempt)->length;
    attempt->count_count = 0;
    for (size_t place = 0; place < MIN(best_tape(attempt)->length, (size_t)MOST_PROBED); place++) {
        struct effect zeroed;
        if (best_tape(attempt)->words[place] == 0 || try_word(attempt, place, 0, &zeroed))
            continue;
        if (!zeroed.changes_shape) {
            if (zeroed.is_numeric && zeroed.before > zeroed.after)
                try_remainder(attempt, place, (uint64_t)(zeroed.before - zeroed.after));
            continue;
        }
        if (attempt->count_count < MOST_COUNTS)
            attempt->counts[attempt->count_count++] = place;
        shrink_count(attempt, study_count(attempt, place, &zeroed));
    }
    return best->size < tokens || best_tape(attempt)->length < draws;
}
