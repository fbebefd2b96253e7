// Linked into a program that is built with -fsanitize-coverage=trace-pc,trace-cmp.
// run/trace.h gives the layout.
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { EDGE_BITS = 12, SITE_BITS = 9 };

struct site {
    int64_t left, right;
    uint64_t gap, relations;
};

static struct trace {
    uint64_t most_steps, steps;
    struct site sites[1 << SITE_BITS];
    uint32_t hits[1 << EDGE_BITS];
} * trace;

static uint32_t last_block;

__attribute__((constructor(101))) static void map_trace(void) {
    const char *path = getenv("REFEREE_TRACE");
    const int file = path ? open(path, O_RDWR) : -1;
    void *mapped = mmap(NULL, sizeof *trace, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (mapped == MAP_FAILED)
        _exit(EXIT_FAILURE);
    close(file);
    trace = mapped;
}

// The same wherever the program is loaded.
#define CALLER ((uint32_t)((uintptr_t)__builtin_return_address(0) - (uintptr_t)map_trace))

static inline uint32_t slot(uint32_t place, unsigned bits) {
    return place * 0x9e3779b1U >> (32 - bits);
}

static inline void compare(uint32_t place, int64_t left, int64_t right) {
    if (!trace)
        return;
    struct site *site = &trace->sites[slot(place, SITE_BITS)];
    const uint64_t gap =
        left < right ? (uint64_t)right - (uint64_t)left : (uint64_t)left - (uint64_t)right;
    site->relations |= left < right ? 1U : left == right ? 2U : 4U;
    if (gap - 1 < site->gap - 1)
        *site = (struct site){left, right, gap, site->relations};
}

// NOLINTBEGIN(bugprone-reserved-identifier): the compilers chose these names.
void __sanitizer_cov_trace_pc(void) {
    const uint32_t block = slot(CALLER, EDGE_BITS);
    if (!trace)
        return;
    trace->hits[block ^ last_block]++;
    last_block = block / 2;
    if (++trace->steps > trace->most_steps)
        _exit(EXIT_SUCCESS);
}

#define COMPARISON(name, type)                          \
    void __sanitizer_cov_trace_##name(type a, type b) { \
        compare(CALLER, (int64_t)a, (int64_t)b);        \
    }
#define COMPARISONS(bytes, type) COMPARISON(cmp##bytes, type) COMPARISON(const_cmp##bytes, type)

COMPARISONS(1, int8_t)
COMPARISONS(2, int16_t)
COMPARISONS(4, int32_t)
COMPARISONS(8, int64_t)

void __sanitizer_cov_trace_cmpd(double a, double b) {
    if (a > -1e18 && a < 1e18 && b > -1e18 && b < 1e18)
        compare(CALLER, (int64_t)a, (int64_t)b);
}

void __sanitizer_cov_trace_cmpf(float a, float b) {
    __sanitizer_cov_trace_cmpd(a, b);
}

// The count of the cases and their width come first.
void __sanitizer_cov_trace_switch(int64_t value, const int64_t *cases) {
    for (int64_t i = 0; i < cases[0]; i++)
        compare(CALLER + (uint32_t)i, value, cases[2 + i]);
}
// NOLINTEND(bugprone-reserved-identifier)
