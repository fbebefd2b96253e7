// The parts of the search that learns: clues, the pool, and what each hack promises.
#include "base/memory.h"
#include "engine/independence.h"
#include "engine/learn/pool.h"
#include "format/recipes/collisions.h"
#include "format/recipes/recipes.h"
#include "format/scan.h"
#include "format/shrink/rewrite.h"
#include "tests/unit/fake_runner.h"

#define TEXT(literal) ((struct text){(char[]){literal}, sizeof(literal) - 1})

static void constants_are_worked_out(void **state) {
    (void)state;
    static const int64_t numbers[] = {1000000000, 1000000007, 0x3f3f3f3f, 1 << 20, 1000000, 400};
    struct clues clues = {0};
    add_constants(&clues,
                  TEXT("int m = 1e9 + 7, a2 = 0x3f3f3f3f; // 77\n/* 78 */ f(1 << 20, 1'000'000LL, "
                       "y % 400, \"cocoa\", \"%d\", 'x');"),
                  &(struct language){0});
    assert_int_equal(clues.numbers.count, COUNT_OF(numbers));
    assert_memory_equal(clues.numbers.items, numbers, sizeof numbers);
    assert_true(clues.divisors.count == 1 && clues.divisors.items[0] == 400);
    assert_int_equal(clues.literal_count, 2);
    assert_string_equal(clues.literals[0], "cocoa");
    clues = (struct clues){0};
    add_constants(&clues, TEXT("x = y // 3 # 77\nm = (1 << 61) - 1"),
                  &(struct language){.comment = "#"});
    assert_true(clues.numbers.count == 3 && clues.numbers.items[2] == ((int64_t)1 << 61) - 1);
}

static void a_pool_holds_no_more_than_its_records(void **state) {
    (void)state;
    struct pool *pool = allocate(1, sizeof *pool);
    struct member *first = member_new((struct test){0}, NULL, 1000);
    for (uint64_t i = 0; i < (uint64_t)3 * MOST_RECORDS; i++) {
        struct member *member = i ? member_new((struct test){0}, NULL, 2000) : member_hold(first);
        struct feature met[] = {{.key = i + 2}, {0, .level = i}, {.key = 1}};
        pool_offer(pool, member, &(struct features){met, .count = COUNT_OF(met)});
        member_release(member);
    }
    assert_int_equal(pool->count, MOST_RECORDS);
    // It keeps its own feature and the one that no smaller input has, and has lost the third.
    assert_int_equal(first->holders, 3);
    pool_free(pool);
    member_release(first);
    free(pool);
}

static wide hash_of(const int64_t *symbols, size_t length, uint64_t base, wide modulus) {
    unsigned __int128 hash = 0;
    for (size_t i = 0; i < length; i++)
        hash = (hash * base + (uint64_t)symbols[i]) % (unsigned __int128)modulus;
    return (wide)hash;
}

static void assert_collides(struct twins twins, uint64_t base, wide modulus) {
    assert_true(twins.length > 0);
    assert_memory_not_equal(twins.sides[0], twins.sides[1], twins.length * sizeof(int64_t));
    assert_true(hash_of(twins.sides[0], twins.length, base, modulus) ==
                hash_of(twins.sides[1], twins.length, base, modulus));
}

static void twins_collide(void **state) {
    (void)state;
    static const struct polynomial hashes[] = {
        {131, 1000000007}, {13331, 998244353}, {233, ((uint64_t)1 << 61) - 1}};
    struct choices choices = choices_seeded(1, 0);
    const struct twins all[] = {find_twins(hashes, 2, 26, 1000, &choices),
                                find_twins(hashes + 2, 1, 2, 1 << 14, &choices),
                                thue_morse_twins(1024)};
    for (size_t i = 0; i < COUNT_OF(hashes); i++)
        assert_collides(all[i / 2], hashes[i].base, hashes[i].modulus);
    assert_collides(all[2], 131, (wide)1 << 64);
    for (size_t i = 0; i < 2 * COUNT_OF(all); i++)
        free(all[i / 2].sides[i % 2]);
}

static struct format *format_of(struct text text) {
    struct words error = {0};
    struct format *format = format_read("f", text, NULL, &error);
    assert_non_null(format);
    return format;
}

enum pivot { MIDDLE, MEDIAN, UNSEEDED, PIVOTS };

static uint64_t steps_of_quicksort(int64_t *a, int64_t first, int64_t last, enum pivot way) {
    if (first >= last)
        return 0;
    int64_t i = first, j = last,
            pivot = a[way == UNSEEDED ? first + rand() % (last - first + 1) : (first + last) / 2];
    if (way == MEDIAN)
        pivot = MAX(MIN(a[first], a[last]), MIN(MAX(a[first], a[last]), pivot));
    while (i <= j) {
        while (a[i] < pivot)
            i++;
        while (a[j] > pivot)
            j--;
        if (i <= j) {
            const int64_t kept = a[i];
            a[i++] = a[j];
            a[j--] = kept;
        }
    }
    const uint64_t left = steps_of_quicksort(a, first, j, way);
    return (uint64_t)(last - first) + left + steps_of_quicksort(a, i, last, way);
}

static void each_quicksort_meets_its_list(void **state) {
    (void)state;
    struct format *format = format_of(TEXT("n\na[n]\n1 <= n <= 2*10^5\n1 <= a <= 10^9\n"));
    const struct clues clues = {0};
    for (enum pivot way = 0; way < PIVOTS; way++) {
        uint64_t most = 0, count = 0;
        for (uint32_t variant = 0; variant < quicksort_hack.count(format, &clues); variant++) {
            struct values *values =
                follow_recipe(format, &(struct recipe){.hack = {&quicksort_hack.attack, variant}},
                              SCALE_TRACED, &clues);
            count = rows_in(values, format->scopes[1]);
            srand(1);
            const uint64_t steps = steps_of_quicksort(row_at(values, format->scopes[1], 0), 0,
                                                      (int64_t)count - 1, way);
            most = MAX(most, steps);
            values_free(values);
        }
        assert_true(count > 400 && most > count * count / 5);
    }
    format_free(format);
}

static void two_distinct_columns_are_cut_together(void **state) {
    (void)state;
    struct format *format =
        format_of(TEXT("n\nn times: a b\n1 <= n <= 99\n1 <= a, b <= n\na distinct\nb distinct\n"));
    char *error = NULL;
    struct values *whole = scan_values(format, "", TEXT("4\n1 3\n2 4\n3 1\n4 2\n"), STRICT, &error),
                  *part =
                      rewrite(whole, (struct cut[MOST_NAMES]){{true, 0, 1, 2, .renumbers = true}});
    assert_non_null(part);
    const struct text text = print_values(part);
    assert_string_equal(text.bytes, "2\n1 2\n2 1\n");
    free(text.bytes);
    values_free(whole);
    values_free(part);
    format_free(format);
}

static void only_the_numbers_of_cases_may_shift(void **state) {
    (void)state;
    const struct text parts[] = {TEXT("Case #1: 5\nCase #2: 1\n"), TEXT("Case #1: 7\n")},
                      joined = join_outputs(parts, 2, TEXT("Case #1: 5\nCase #2: 1\nCase #3: 8\n"));
    assert_string_equal(joined.bytes, "Case #1: 5\nCase #2: 1\nCase #3: 7\n");
    free(joined.bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(constants_are_worked_out),
        cmocka_unit_test(a_pool_holds_no_more_than_its_records),
        cmocka_unit_test(twins_collide),
        cmocka_unit_test(each_quicksort_meets_its_list),
        cmocka_unit_test(two_distinct_columns_are_cut_together),
        cmocka_unit_test(only_the_numbers_of_cases_may_shift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
