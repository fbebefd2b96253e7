// Arithmetic on ranges. Every result holds all that the true one could be, and is exact for points.
#pragma once

#include "format/expression.h"

struct range range_add(struct range a, struct range b);
struct range range_subtract(struct range a, struct range b);
struct range range_multiply(struct range a, struct range b);
struct range range_of(enum operation operation, struct range a, struct range b);

// What a factor may be, given the product and the other factor.
struct range range_factor(struct range product, struct range other);

// Narrows the operands, given where the result must lie.
void narrow_operands(enum operation operation, struct range result, struct range *a,
                     struct range *b);

// Without a value, if that is at one of its ends.
struct range range_without(struct range a, struct range value);
