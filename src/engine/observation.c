#include "engine/observation.h"

#include <assert.h>
#include <stdlib.h>

void observation_free(struct observation *seen) {
    free(seen->answer.bytes);
    run_free(&seen->helper);
    run_free(&seen->plain);
    run_free(&seen->sanitized);
    *seen = NO_OBSERVATION;
}

void note_fault(struct observation *seen, enum fault fault, struct run *helper) {
    assert(fault != FAULT_NONE && is_failure(helper->verdict));
    if (seen->fault == FAULT_NONE) {
        seen->fault = fault;
        run_free(&seen->helper);
        seen->helper = run_take(helper);
    }
    run_free(helper);
    if (seen->is_known_answer || seen->helper.program->role != ROLE_ORACLE)
        return;
    free(seen->answer.bytes);
    seen->answer = (struct text){0};
    seen->skip = seen->fault == FAULT_OVERRUN ? SKIP_OVERRUN : SKIP_BROKE_DOWN;
}
