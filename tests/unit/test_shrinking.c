// The cases of jlink/shrinking-challenge that a format can say reach their known smallest length.
#include "base/clock.h"
#include "base/memory.h"
#include "format/draw/draw.h"
#include "format/shrink/shrink.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>

#include <cmocka.h>
#undef test_free // cmocka has one of its own

enum { SEEDS = 10, MOST_NUMBERS = 4096 };

// Each takes the numbers of an input.
typedef bool property(const int64_t *numbers, size_t count);

static bool reverse(const int64_t *numbers, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (numbers[i] != numbers[count - i])
            return false;
    return true;
}

static bool length_list(const int64_t *numbers, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (numbers[i] >= 900)
            return false;
    return true;
}

static size_t different(const int64_t *numbers, size_t count) {
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        size_t first = 0;
        while (numbers[first] != numbers[i])
            first++;
        found += first == i;
    }
    return found;
}

static bool distinct(const int64_t *numbers, size_t count) {
    return different(numbers + 1, count - 1) < 3;
}

static bool deletion(const int64_t *numbers, size_t count) {
    size_t copies = 0;
    for (size_t i = 1; i + 1 < count; i++)
        copies += numbers[i] == numbers[1 + numbers[count - 1]];
    return copies == 1;
}

static bool coupling(const int64_t *numbers, size_t count) {
    for (size_t i = 1; i < count; i++)
        if (numbers[i] != (int64_t)i - 1 && numbers[1 + numbers[i]] == (int64_t)i - 1)
            return false;
    return true;
}

static bool difference_zero(const int64_t *numbers, size_t count) {
    return numbers[0] < 10 || numbers[0] != numbers[count - 1];
}

static bool difference_small(const int64_t *numbers, size_t count) {
    return numbers[0] < 10 || numbers[0] == numbers[1] ||
           llabs(numbers[0] - numbers[count - 1]) > 4;
}

static bool difference_one(const int64_t *numbers, size_t count) {
    return numbers[0] < 10 || llabs(numbers[0] - numbers[count - 1]) != 1;
}

static bool nested_lists(const int64_t *numbers, size_t count) {
    return count - 1 - (size_t)numbers[0] <= 10;
}

static bool large_union_list(const int64_t *numbers, size_t count) {
    int64_t all[MOST_NUMBERS];
    size_t size = 0;
    for (size_t at = 1; at < count; at += 1 + (size_t)numbers[at])
        for (int64_t i = 1; i <= numbers[at]; i++)
            all[size++] = numbers[at + (size_t)i];
    return different(all, size) < 5;
}

static bool bound5(const int64_t *numbers, size_t count) {
    int64_t total = 0;
    for (size_t at = 0; at < count; at += 1 + (size_t)numbers[at]) {
        int64_t sum = 0;
        for (int64_t i = 1; i <= numbers[at]; i++)
            sum += numbers[at + (size_t)i];
        if ((int16_t)sum >= 256)
            return true;
        total += sum;
    }
    return (int16_t)total < 5 * 256;
}

struct challenge {
    const char *name;
    char *format;
    property *holds;
    size_t smallest;     // numbers, with the counts
    const char *exactly; // where the length says little; or NULL
};

#define LIST "n\na[n]\n0 <= n <= 100\n|a| <= 2^31 - 1\n"
#define LISTS "t\nt times: n a[n]\n0 <= t, n <= 20\n|a| <= 2^31 - 1\n"
#define PAIR "a b\n1 <= a, b <= 2^31 - 1\n"

static struct challenge challenges[] = {
    {"reverse", LIST, reverse, 3, NULL},
    {"lengthlist", "n\na[n]\n1 <= n <= 100\n0 <= a <= 1000\n", length_list, 2, "1\n900\n"},
    {"distinct", LIST, distinct, 4, NULL},
    {"deletion", "n\na[n]\np\n0 <= p < n <= 100\np <= 10\n|a| <= 2^31 - 1\n", deletion, 4, NULL},
    {"coupling", "n\na[n]\n0 <= n <= 100\n0 <= a < n\na <= 10\n", coupling, 3, "2\n1 0\n"},
    {"difference, zero", PAIR, difference_zero, 2, "10 10\n"},
    {"difference, small", PAIR, difference_small, 2, "10 6\n"},
    {"difference, one", PAIR, difference_one, 2, "10 9\n"},
    {"nested lists", LISTS, nested_lists, 13, NULL},
    {"large union list", LISTS, large_union_list, 7, NULL},
    {"bound5", "5 times: n a[n]\n0 <= n <= 10\n-32768 <= a <= 32767\n", bound5, 7, NULL}};

static bool fails(void *challenge, struct test *test) {
    int64_t numbers[MOST_NUMBERS] = {0};
    char *at = test->input.bytes;
    assert_true(test->size <= MOST_NUMBERS);
    for (size_t i = 0; i < test->size; i++)
        numbers[i] = strtoll(at, &at, 10);
    return !((const struct challenge *)challenge)->holds(numbers, test->size);
}

// Not from the tiniest inputs, which would leave little to shrink.
static struct test first_failure(struct challenge *challenge, const struct format *format,
                                 uint64_t seed) {
    for (uint64_t turn = 0;; turn++) {
        struct choices choices = choices_seeded(seed, turn);
        struct test test = test_of_values(
            draw_values(format, (struct aim){MANNER_STYLED, 30, UINT64_MAX, .theme = 0}, &choices)
                .values);
        if (fails(challenge, &test))
            return test;
        test_free(&test);
        assert_true(turn < 100000);
    }
}

static void each_reaches_its_smallest(void **state) {
    (void)state;
    for (struct challenge *challenge = challenges; challenge < challenges + COUNT_OF(challenges);
         challenge++) {
        struct format *format =
            format_read("f", (struct text){challenge->format, strlen(challenge->format)}, NULL,
                        &(struct words){0});
        assert_non_null(format);
        uint64_t reached = 0, runs = 0;
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            struct shrinker shrinker = {fails,     NULL,
                                        challenge, clock_seconds() + 100,
                                        200,       .best = first_failure(challenge, format, seed)};
            shrink_by_format(&shrinker);
            runs += shrinker.runs;
            struct test best = shrinker_finish(&shrinker);
            reached += best.size == challenge->smallest &&
                       (!challenge->exactly || strcmp(best.input.bytes, challenge->exactly) == 0);
            test_free(&best);
        }
        printf("| %s | %u of %d | %u |\n", challenge->name, (unsigned)reached, SEEDS,
               (unsigned)(runs / SEEDS));
        assert_true(reached >= SEEDS - 1);
        format_free(format);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_reaches_its_smallest)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
