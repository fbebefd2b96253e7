// Puts mines on a board. Every kernel compiles this with its own instructions.
#pragma once

#include "base/memory.h"
#include "grid/board.h"

#ifdef __AVX2__
#include "base/block.h"

enum { SMALL_WORDS = 8 };

// On a small board each mine would wait for the last one in its word. This keeps the whole board in
// two vectors: a shift by a mine's distance from a lane gives 0 in all lanes but its own.
static inline size_t place_in_vectors(struct board *board, const uint16_t *numbers, size_t mines) {
    const __m256i weights = _mm256_set1_epi32((int32_t)(1 << 16 | board->stride));
    const __m256i lane_starts = _mm256_setr_epi32(0, 32, 64, 96, 128, 160, 192, 224);
    const __m256i one = _mm256_set1_epi32(1);
    __m256i *plane = (void *)board->planes[0];
    __m256i low = _mm256_loadu_si256(plane), high = _mm256_loadu_si256(plane + 1);
    int32_t positions[SMALL_WORDS * 64];
    const size_t count = MIN(mines / 8 * 8, COUNT_OF(positions));
    for (size_t i = 0; i < count; i += 8)
        _mm256_storeu_si256(
            (void *)(positions + i),
            _mm256_madd_epi16(_mm256_loadu_si256((const void *)(numbers + 2 * i)), weights));
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        const __m256i distance = _mm256_sub_epi32(_mm256_set1_epi32(positions[i]), lane_starts);
        low |= _mm256_sllv_epi32(one, distance);
        high |= _mm256_sllv_epi32(one, _mm256_sub_epi32(distance, _mm256_set1_epi32(256)));
    }
    _mm256_storeu_si256(plane, low);
    _mm256_storeu_si256(plane + 1, high);
    return count;
}
#endif

static void place_mines(struct board *board, const uint16_t *numbers, size_t mines) {
    uint64_t *plane = board->planes[0];
    const size_t stride = board->stride;
    size_t done = 0;
#ifdef __AVX2__
    if (board->words <= SMALL_WORDS)
        done = place_in_vectors(board, numbers, mines);
#endif
    for (; done < mines; done++)
        set_bit(plane, numbers[2 * done] * stride + numbers[2 * done + 1]);
}
