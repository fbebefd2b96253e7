// The values of --subtask.
#pragma once

#include "cli/setup.h"
#include "engine/pack.h"

// A pack with no tests yet. Points that are left of 100 go to a last subtask with no constraint.
struct pack pack_of_subtasks(const struct arguments *arguments, const struct setup *setup);
void subtasks_free(struct pack *pack);
