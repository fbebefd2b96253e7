// Command-line tests: each runs shell commands in an empty folder of its own.
//
// `referee` on the PATH is the build under test, $RELEASE the optimised build, $ROOT the project.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <jansson.h>

#define PROGRAMS "\"$ROOT\"/tests/programs/"

// Of the last command.
extern int status;
extern const char *out, *err;

__attribute__((format(printf, 1, 2))) void sh(const char *format, ...);

// These return only if the check holds.
void check_status(int expected, const char *file, int line);
void check_contains(const char *text, const char *part, int wanted, const char *file, int line);

#define RUN(expected, ...) (sh(__VA_ARGS__), check_status(expected, __FILE__, __LINE__))
#define HAS(text, part) check_contains(text, part, 1, __FILE__, __LINE__)
#define LACKS(text, part) check_contains(text, part, 0, __FILE__, __LINE__)

// A member of the JSON object that the last command printed; "a.b" is member b of member a.
json_t *member(const char *path);
#define NUMBER(path) ((int64_t)json_number_value(member(path)))
#define STRING(path) json_string_value(member(path))

int enter_folder(void **state);
int leave_folder(void **state);

#define DEFINE_TEST(name) static void name(__attribute__((unused)) void **state)
#define TEST(name) cmocka_unit_test_setup_teardown(name, enter_folder, leave_folder)
