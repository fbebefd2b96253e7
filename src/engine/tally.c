#include "engine/tally.h"

#include "base/memory.h"
#include "engine/tokens.h"

static void widen(struct extent *most, struct extent extent) {
    *most =
        (struct extent){MAX(most->total, extent.total), MAX(most->longest, extent.longest),
                        MAX(most->magnitude, extent.magnitude), MAX(most->second, extent.second)};
}

static void add_runs(struct tally *tally, const struct observation *seen) {
    tally->sanitized_inputs += seen->sanitized.verdict == VERDICT_AC;
    tally->inconclusive_inputs +=
        seen->sanitized.program && seen->sanitized.verdict == VERDICT_NONE;
    if (seen->plain.verdict != VERDICT_AC)
        return;
    tally->split_inputs += seen->parts_were_run;
    tally->traced_inputs += seen->plain.program->is_traced;
    if (!seen->plain.program->is_traced) {
        tally->slowest_seconds = MAX(tally->slowest_seconds, seen->plain.report.cpu_seconds);
        tally->peak_bytes = MAX(tally->peak_bytes, seen->plain.report.peak_bytes);
    }
    tally->spacing_differs |= seen->answer.bytes && !same_text(seen->plain.output, seen->answer);
    tally->input_was_read |= seen->plain.report.read_input;
    tally->slow_once += seen->was_slow;
}

static void add_answer(struct tally *tally, struct text answer) {
    const uint64_t hash = fingerprint(answer.bytes, answer.size);
    if (tally->made_answers++ == 0) {
        tally->first_answer = hash;
        tally->first_answer_is_empty = count_tokens(answer) == 0;
    }
    tally->answers_differ |= hash != tally->first_answer;
}

void tally_add(struct tally *tally, const struct test *test, enum stage stage,
               const struct observation *seen, enum skip skip) {
    add_runs(tally, seen);
    tally->repeats += seen->is_repeat;
    if (tally->has_generator && test->cases > 0) {
        const uint64_t hash = test_hash(test);
        tally->repeats_in_a_row += hash == tally->last_input;
        tally->last_input = hash;
    }
    tally->blanks += test->cases == 0 && test->skipped == 0;
    tally->skipped += test->skipped;
    if (test->cases == 0 || seen->is_repeat)
        return;
    tally->inputs++;
    tally->stage_inputs[stage]++;
    tally->cases += test->cases;
    tally->stage_cases[stage] += test->cases;
    if (skip != SKIP_REFUSED && skip != SKIP_INVALID)
        widen(&tally->most_run, test->extent);
    if (skip != SKIP_NONE) {
        tally->skips[skip]++;
        tally->skipped += test->cases;
        return;
    }
    tally->checked++;
    widen(&tally->most_checked, test->extent);
    // Where a checker judges, the oracle may have nothing to add.
    if (stage < STAGE_SAVED)
        add_answer(tally, seen->plain.verdict == VERDICT_AC ? seen->plain.output : seen->answer);
}
