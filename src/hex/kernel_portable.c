#include "base/scanner.h"
#include "hex/kernel.h"
#include "hex/kernel_small.h"

static size_t scan_cells(const char **at, const char *end, struct board *board, size_t first) {
    // One separator, a minus, a digit and the byte after them.
    enum { LOOKAHEAD = 4 };
    uint64_t *jimmy = stones_of(board, JIMMY), *chen = stones_of(board, CHEN);
    const size_t cells = board_cells(board);
    const char *next = *at;
    size_t cell = first;
    while (cell < cells && end - next >= LOOKAHEAD && is_plain_separator(next[0])) {
        if (is_plain_separator(next[1])) {
            next++;
            continue;
        }
        // Stones are as good as random, so their colour must not decide a branch.
        const unsigned negative = next[1] == '-';
        const unsigned digit = (unsigned)(next[1 + negative] - '0');
        if (digit > 1 || !is_plain_separator(next[2 + negative]))
            break;
        jimmy[cell / 64] |= (uint64_t)(digit & ~negative) << cell % 64;
        chen[cell / 64] |= (uint64_t)(digit & negative) << cell % 64;
        cell++;
        next += 2 + negative;
    }
    *at = next;
    return cell - first;
}

const struct hex_kernel hex_kernel_portable = {scan_cells, reduce_small, SMALL_SIDE};
