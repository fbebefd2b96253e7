// What we need to know of a compiled Java class. The format is chapter 4 of the JVM specification.
#pragma once

#include "base/text.h"

#include <stdbool.h>

// Whether `java` can start it.
bool class_has_main(struct text class_file);

// Whether it was compiled from a file of this name.
bool class_comes_from(struct text class_file, const char *source_name);
