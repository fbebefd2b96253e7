// Puts mines on a board. Every kernel compiles this with its own instructions.
#pragma once

#include "grid/board.h"

#ifdef __AVX2__
#include "base/block.h"

enum { SMALL_WORDS = 16 };

// On a small board each mine would wait for the last one in its word. Bytes wait for nothing.
static inline size_t place_by_bytes(struct board *board, const uint16_t *numbers, size_t mines) {
    _Alignas(32) char cells[SMALL_WORDS * 64];
    const __m256i weights = _mm256_set1_epi32((int32_t)(1 << 16 | board->stride));
#pragma GCC unroll 32
    for (size_t at = 0; at < sizeof cells; at += 32)
        _mm256_store_si256((void *)(cells + at), _mm256_setzero_si256());
    size_t done = 0;
    for (; done + 8 <= mines; done += 8) {
        uint32_t positions[8];
        const __m256i pairs = _mm256_loadu_si256((const void *)(numbers + 2 * done));
        _mm256_storeu_si256((void *)positions, _mm256_madd_epi16(pairs, weights));
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            cells[positions[i]] = -1;
    }
    uint64_t *plane = board->planes[0];
    for (size_t word = 0, words = board->words; word < words; word++)
        plane[word] |= mask_of_half(load_half(cells + 64 * word, 0), 0) |
                       mask_of_half(load_half(cells + 64 * word, 1), 1);
    return done;
}
#endif

static void place_mines(struct board *board, const uint16_t *numbers, size_t mines) {
    uint64_t *plane = board->planes[0];
    const size_t stride = board->stride;
    size_t done = 0;
#ifdef __AVX2__
    if (board->words <= SMALL_WORDS)
        done = place_by_bytes(board, numbers, mines);
#endif
    for (; done < mines; done++)
        set_bit(plane, numbers[2 * done] * stride + numbers[2 * done + 1]);
}
