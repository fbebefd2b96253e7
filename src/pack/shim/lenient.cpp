// A checker that compares tokens: INPUT OUTPUT ANSWER, with verdicts as testlib gives them.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <strings.h>

extern const bool ignores_case;
extern const long double tolerance; // absolute or relative; below 0 if numbers are only text

static bool read_number(const std::string &token, long double &number) {
    char *end = nullptr;
    number = std::strtold(token.c_str(), &end);
    return token.find_first_not_of("0123456789+-.eE") == std::string::npos && !*end &&
           std::isfinite(number);
}

static bool passes(const std::string &expected, const std::string &got) {
    long double wanted = 0, found = 0;
    if (expected == got || (ignores_case && expected.size() == got.size() &&
                            strcasecmp(expected.c_str(), got.c_str()) == 0))
        return true;
    return read_number(expected, wanted) && read_number(got, found) &&
           std::fabs(found - wanted) <= std::max(std::fabs(wanted), 1.0L) * tolerance * (1 + 1e-9L);
}

int main(int argc, char **argv) {
    std::ifstream output(argc > 3 ? argv[2] : ""), answer(argc > 3 ? argv[3] : "");
    if (!answer) {
        std::fputs("FAIL cannot read the answer\n", stderr);
        return 3;
    }
    std::string expected, got;
    size_t count = 1;
    for (; answer >> expected; count++)
        if (!(output >> got) || !passes(expected, got)) {
            std::fprintf(stderr, "wrong answer token %zu differs\n", count);
            return 1;
        }
    if (output >> got) {
        std::fputs("wrong answer the output is too long\n", stderr);
        return 1;
    }
    std::fprintf(stderr, "ok %zu tokens\n", count - 1);
    return 0;
}
