#include "engine/test.h"

#include <stdlib.h>

void test_free(struct test *test) {
    free(test->input.bytes);
    free(test->expected.bytes);
    if (test->form)
        test->free_form(test->form);
    *test = (struct test){0};
}
