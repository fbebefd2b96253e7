// A solver that is being tuned may crash. That is a finding like any other, with a board to save.
#pragma once

// Until this is called, a crash ends the process, as fuzzers and sanitizers want.
void crashes_catch(void);

// Returns 0, or the signal that cut `action` short. Memory that it held is lost.
int run_guarded(void (*action)(void *context), void *context);
