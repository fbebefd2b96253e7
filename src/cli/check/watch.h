// Runs a command again whenever one of its files is saved.
#pragma once

#include "cli/options.h"

// Until an interrupt. Returns the status of the last round that ended by itself.
int watch(const struct arguments *arguments, const struct words *files,
          int (*run)(const struct arguments *arguments));
