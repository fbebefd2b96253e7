// Linked into a C or C++ generator, or preloaded into an executable one, so that its random numbers
// come from the tape. generator/tape.h gives the layout and the rule of a draw.
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LENGTH, MOST_DRAWS, SEED, DRAWS, REPLAYED, HEAD };

static uint64_t *tape, capacity;

static void open_tape(void) {
    const char *path = getenv("REFEREE_TAPE");
    const int file = path ? open(path, O_RDWR) : -1;
    const size_t size = (size_t)lseek(file, 0, SEEK_END);
    tape = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (tape == MAP_FAILED)
        abort();
    capacity = size / sizeof *tape - HEAD;
    close(file);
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
    if (!tape)
        open_tape();
    const uint64_t place = tape[DRAWS]++;
    if (place >= tape[MOST_DRAWS])
        _exit(EXIT_FAILURE);
    uint64_t word = place < tape[LENGTH] ? tape[HEAD + place] : fresh_word(tape[SEED], place);
    if (word > top)
        word = ~word < 256 ? top - ~word % (top + 1) : word % (top + 1);
    if (place < capacity)
        tape[HEAD + place] = word;
    return word;
}

// Of each state that a real engine would draw from. One that comes twice would give the same
// numbers twice, which the tape does not. A sample of them is kept: the least hash in each slot.
void referee_note(unsigned long long state) {
    static uint64_t sample[512];
    if (!tape)
        open_tape();
    const uint64_t hash = fresh_word(state, 0);
    uint64_t *slot = &sample[hash % 512];
    tape[REPLAYED] |= *slot == hash;
    if (*slot == 0 || hash < *slot)
        *slot = hash;
}

// The C library has two engines. A seed counts once something is drawn from it.
enum engine { RAND, RAND48, ENGINES };
static uint64_t seeds[ENGINES] = {1, 0};
static int is_used[ENGINES];

static void seed_engine(enum engine engine, uint64_t seed) {
    seeds[engine] = seed;
    is_used[engine] = 0;
}

static unsigned long long draw_from(enum engine engine, unsigned long long top) {
    if (!is_used[engine])
        referee_note(seeds[engine] ^ (uint64_t)(engine + 1) << 60);
    is_used[engine] = 1;
    return referee_draw(top);
}

// Weak, since a generator may have functions of its own by these names.
#define REPLACED __attribute__((weak))

REPLACED void srand(unsigned seed) {
    seed_engine(RAND, seed);
}

REPLACED void srandom(unsigned seed) {
    seed_engine(RAND, seed);
}

REPLACED void srand48(long seedval) {
    seed_engine(RAND48, (uint64_t)seedval);
}

// It goes back to a state that was saved.
REPLACED char *setstate(char *statebuf) {
    if (!tape)
        open_tape();
    tape[REPLAYED] = 1;
    return statebuf;
}

REPLACED int rand(void) {
    return (int)draw_from(RAND, RAND_MAX);
}

REPLACED int rand_r(unsigned *seed) {
    referee_note(*seed);
    *seed = *seed * 1664525 + 1013904223;
    return (int)referee_draw(RAND_MAX);
}

REPLACED long random(void) {
    return (long)draw_from(RAND, INT32_MAX);
}

REPLACED long lrand48(void) {
    return (long)draw_from(RAND48, INT32_MAX);
}

REPLACED long mrand48(void) {
    return (int32_t)draw_from(RAND48, UINT32_MAX);
}

REPLACED double drand48(void) {
    const uint64_t word = draw_from(RAND48, ((uint64_t)1 << 48) - 1);
    return (double)(word >> 20 ? word : word << 24 | (tape[DRAWS] & 0xffffff)) / 0x1p48;
}
