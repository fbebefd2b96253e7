#include "grid/judge.h"

#include "base/clock.h"
#include "base/memory.h"
#include "grid/crash.h"

// The fast solver counts positions in its own way, so it gets ample room before it is blamed.
enum { FAST_ALLOWANCE = 256 };

static void judge_text(const struct comparison *comparison, void *workspace,
                       const struct board *board, struct judgement *judgement) {
    const struct text text = board_text(comparison->game, board);
    struct board parsed = {0};
    for (enum kernel kernel = comparison->kernels.first;
         kernel <= comparison->kernels.last && judgement->agreement == AGREED; kernel++) {
        judgement->question.kernel = kernel;
        judgement->question.goal = GOAL_VALUE;
        const bool whole = parse_board(comparison->game, text, kernel, &parsed).whole;
        if (whole && board_equal(board, &parsed))
            continue;
        judgement->agreement = MISREAD;
        judgement->answer =
            whole ? comparison->solver->solve(workspace, &parsed, &judgement->question) : UNDECIDED;
    }
    board_free(&parsed);
    free(text.bytes);
}

static bool agrees(const struct comparison *comparison, void *workspace, const struct board *board,
                   struct judgement *judgement) {
    const struct game *game = comparison->game;
    const int32_t expected = judgement->ruling.answer;
    const int32_t answer = comparison->solver->solve(workspace, board, &judgement->question);
    judgement->answer = answer;
    if (answer == UNDECIDED)
        judgement->agreement =
            comparison->solver->kind == SOLVER_FAST && !interrupted() ? GAVE_UP : SKIPPED;
    else if (answer_word(game, answer) != answer_word(game, expected))
        judgement->agreement = WRONG_WORD;
    else if (answer != expected && judgement->question.goal == GOAL_VALUE)
        judgement->agreement = WRONG_VALUE;
    return judgement->agreement == AGREED;
}

struct board_check {
    const struct comparison *comparison;
    void *workspace;
    const struct board *board;
    bool through_text;
    struct judgement judgement;
};

static void try_every_path(void *context) {
    struct board_check *check = context;
    const struct comparison *comparison = check->comparison;
    struct question *question = &check->judgement.question;
    const bool fast = comparison->solver->kind == SOLVER_FAST;
    while (agrees(comparison, check->workspace, check->board, &check->judgement) && fast)
        if (question->kernel < comparison->kernels.last)
            question->kernel++;
        else if (comparison->game->has_winner_paths && question->goal < GOAL_WINNER_BY_SEARCH)
            question->goal++;
        else
            break;
    if (check->through_text)
        judge_text(comparison, check->workspace, check->board, &check->judgement);
}

struct judgement judge_against(const struct comparison *comparison, void *workspace,
                               const struct board *board, struct ruling ruling, bool through_text) {
    const uint64_t allowance = comparison->solver->kind == SOLVER_FAST ? FAST_ALLOWANCE : 1;
    const struct question first = {.kernel = comparison->kernels.first,
                                   .budget = {.positions = comparison->positions * allowance}};
    struct board_check check = {comparison,
                                workspace,
                                board,
                                through_text,
                                {.agreement = AGREED, .ruling = ruling, .question = first}};
    if (run_guarded(try_every_path, &check) != 0) {
        check.judgement.agreement = CRASHED;
        check.judgement.answer = UNDECIDED;
    }
    return check.judgement;
}

struct judgement judge_board(const struct comparison *comparison, void *workspace,
                             const struct board *board, bool through_text) {
    const struct question question = {.budget = {.positions = comparison->positions}};
    const struct solver *oracle = comparison->oracle;
    const struct ruling ruling =
        oracle ? (struct ruling){oracle, oracle->solve(workspace, board, &question)}
               : ask_oracles(comparison->game, workspace, board, comparison->positions,
                             comparison->solver);
    if (ruling.answer == UNDECIDED)
        return (struct judgement){.agreement = SKIPPED, .ruling = ruling, .answer = UNDECIDED};
    return judge_against(comparison, workspace, board, ruling, through_text);
}

char *describe_judgement(const struct comparison *comparison, const struct judgement *judgement) {
    static const char *const faults[] = {[WRONG_VALUE] = "gives another value than",
                                         [WRONG_WORD] = "names another winner than",
                                         [CRASHED] = "crashes on a board that is answered by",
                                         [GAVE_UP] = "gives up on a board that is answered by"};
    static const char *const paths[] = {[GOAL_VALUE] = "",
                                        [GOAL_WINNER] = ", winner only",
                                        [GOAL_WINNER_BY_SEARCH] = ", win/loss search"};
    const char *kernel = kernel_name(judgement->question.kernel);
    if (judgement->agreement == MISREAD)
        return text_format("the %s parser misreads a printed board", kernel);
    const char *oracle = judgement->ruling.oracle->name, *fault = faults[judgement->agreement];
    if (comparison->solver->kind != SOLVER_FAST)
        return text_format("%s %s %s", comparison->solver->name, fault, oracle);
    return text_format("%s (%s kernel%s) %s %s", comparison->solver->name, kernel,
                       paths[judgement->question.goal], fault, oracle);
}
