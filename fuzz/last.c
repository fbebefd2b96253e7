// At a choice between two values, code built by AFL++ 4.04 reads one guard past those of its
// function. Behind the last function that would be garbage and a crash, so this one is linked last.
#include <stdbool.h>

void last_function(bool (*step)(void));

void last_function(bool (*step)(void)) {
    while (step())
        continue;
}
