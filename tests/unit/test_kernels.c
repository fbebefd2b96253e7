// Every kernel against the oracles, at the sizes where words and vectors end.
#include "base/memory.h"
#include "grid/generate.h"
#include "grid/judge.h"
#include "hex/game.h"
#include "mine/game.h"

#include <setjmp.h>
#include <stdarg.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cmocka.h>

static const struct game *const games[] = {&mine_game, &hex_game};

static void every_width_agrees_with_an_oracle(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const struct game *game = games[i];
        const struct comparison comparison = {game, default_solver(game), NULL, kernels_in_use(),
                                              1 << 10};
        void *workspace = game->workspace_new();
        struct board board = {0};
        size_t agreed = 0;
        for (uint32_t width = 1; width <= 200; width++)
            for (uint32_t repeat = 0; repeat < 3; repeat++) {
                struct choices choices = choices_seeded(repeat, width);
                const struct board_request request = {.set = BOARDS_ALL,
                                                      .rows = game->limits.square ? width
                                                                                  : 1 + 3 * repeat,
                                                      .cols = width};
                generate_board(game, &request, &choices, &board);
                const enum agreement agreement =
                    judge_board(&comparison, workspace, &board, true).agreement;
                assert_false(is_disagreement(agreement));
                agreed += agreement == AGREED;
            }
        assert_true(agreed > 550);
        board_free(&board);
        game->workspace_free(workspace);
    }
}

static void read_at_page_end(const struct game *game, const struct board *board, char *page_end) {
    const struct text text = board_text(game, board);
    struct board parsed = {0};
    for (enum kernel kernel = KERNEL_PORTABLE; kernel <= kernels_in_use().last; kernel++)
        for (size_t size = text.size - 1; size <= text.size; size++) {
            const struct text last = {memcpy(page_end - size, text.bytes, size), size};
            assert_true(parse_board(game, last, kernel, &parsed).whole);
            assert_true(board_equal(board, &parsed));
        }
    board_free(&parsed);
    free(text.bytes);
}

static void no_parser_reads_past_a_page(void **state) {
    (void)state;
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    assert_int_equal(mprotect(pages + page, page, PROT_NONE), 0);
    struct board board = {0};
    for (uint64_t index = 0; index < 1000; index++) {
        const struct game *game = games[index % 2];
        struct choices choices = choices_seeded(1, index);
        generate_board(game,
                       &(struct board_request){.set = BOARDS_ALL, .growth = 90, .max_cells = 400},
                       &choices, &board);
        read_at_page_end(game, &board, pages + page);
    }
    board_free(&board);
    munmap(pages, 2 * page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_agrees_with_an_oracle),
        cmocka_unit_test(no_parser_reads_past_a_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
