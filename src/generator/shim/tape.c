// Linked into a C or C++ generator, or preloaded into an executable one, so that its random numbers
// come from the tape. generator/tape.h gives the layout and the rule of a draw.
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LENGTH, MOST_DRAWS, SEED, DRAWS, HEAD, CAPACITY = 1 << 20 };

static uint64_t *open_tape(void) {
    const char *path = getenv("REFEREE_TAPE");
    const int file = path ? open(path, O_RDWR) : -1;
    void *tape = mmap(NULL, (HEAD + CAPACITY) * sizeof(uint64_t), PROT_READ | PROT_WRITE,
                      MAP_SHARED, file, 0);
    if (tape == MAP_FAILED)
        abort();
    close(file);
    return tape;
}

// SplitMix64.
static uint64_t fresh_word(uint64_t seed, uint64_t place) {
    uint64_t x = seed + (place + 1) * 0x9e3779b97f4a7c15U;
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

// From 0 to `top`.
unsigned long long referee_draw(unsigned long long top) {
    static uint64_t *tape;
    if (!tape)
        tape = open_tape();
    const uint64_t place = tape[DRAWS]++;
    if (place >= tape[MOST_DRAWS])
        _exit(EXIT_FAILURE);
    uint64_t word = place < tape[LENGTH] ? tape[HEAD + place] : fresh_word(tape[SEED], place);
    if (word > top)
        word = ~word < 256 ? top - ~word % (top + 1) : word % (top + 1);
    if (place < CAPACITY)
        tape[HEAD + place] = word;
    return word;
}

// Weak, since a generator may have functions of its own by these names.
#define REPLACED __attribute__((weak))

REPLACED int rand(void) {
    return (int)referee_draw(RAND_MAX);
}

REPLACED int
rand_r(unsigned *seed) { // NOLINT(readability-non-const-parameter): as the C library has it
    (void)seed;
    return (int)referee_draw(RAND_MAX);
}

REPLACED long random(void) {
    return (long)referee_draw(INT32_MAX);
}

REPLACED long lrand48(void) {
    return (long)referee_draw(INT32_MAX);
}

REPLACED long mrand48(void) {
    return (int32_t)referee_draw(UINT32_MAX);
}

REPLACED double drand48(void) {
    return (double)referee_draw(((uint64_t)1 << 48) - 1) / 0x1p48;
}
