// The number of different substrings. Wrong: the hash keeps only the last seven letters.
#include <stdio.h>
char s[45];
unsigned seen[1000];
int main(void) {
    scanf("%s", s);
    int count = 0;
    for (int i = 0; s[i]; i++) {
        unsigned h = 0;
        for (int j = i; s[j]; j++) {
            h = h * 32 + (s[j] - 'a' + 1);
            int k = 0;
            while (k < count && seen[k] != h)
                k++;
            if (k == count)
                seen[count++] = h;
        }
    }
    printf("%d\n", count);
}
