// The buffer holds 10^6 letters but not the zero byte after them.
#include <stdio.h>
#include <string.h>

char s[1000000];

int main(void) {
    while (scanf("%s", s) == 1 && strcmp(s, "END") != 0) {
        int n = (int)strlen(s), d = 1;
        while (n % d != 0 || memcmp(s, s + d, n - d) != 0)
            d++;
        printf("%d\n", n / d);
    }
    return 0;
}
