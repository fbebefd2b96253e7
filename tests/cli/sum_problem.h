// Files for a small problem, as shell commands: add up a list.
#pragma once

// The wrong solution forgets numbers above 90.
#define READ                                                                                   \
    "int n, x, s = 0, a[8]; scanf(\"%%d\", &n); for (int i = 0; i < n; i++) { scanf(\"%%d\", " \
    "&x); "
#define C_FILE(name, body)                                                                \
    "cat >" name " <<'END'\n#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n" \
    "int main(int argc, char **argv) { " body " }\nEND\n"
#define SUM(name, each) C_FILE(name, READ each " } printf(\"%%d\\n\", s);")
#define FILES                                                                               \
    C_FILE("gen.c",                                                                         \
           "srand(time(0)); int n = rand() %% 100 + 1; printf(\"%%d\\n\", n); while (n--) " \
           "printf(\"%%d\\n\", rand() %% 100);")                                            \
    SUM("right.c", "s += x;") SUM("also.c", "s = x + s;") SUM("wrong.c", "s += x > 90 ? 0 : x;")
#define SUM_FORMAT "printf 'n\\na[n]\\n1 <= n <= 10^5\\n0 <= a <= 99\\n' >sum.format\n"
