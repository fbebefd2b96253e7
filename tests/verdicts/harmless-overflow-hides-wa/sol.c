// The number of different substrings. The hash wraps around, which does no harm.
// Wrong: substrings of over eight letters are left out.
#include <stdio.h>
char s[45];
long long seen[1000];
int main(void) {
    scanf("%s", s);
    int count = 0;
    for (int i = 0; s[i]; i++) {
        long long h = 0;
        for (int j = i; s[j] && j < i + 8; j++) {
            h = h * 1000000007 + s[j];
            int k = 0;
            while (k < count && seen[k] != h)
                k++;
            if (k == count)
                seen[count++] = h;
        }
    }
    printf("%d\n", count);
}
