// The number of different substrings. The hash wraps around, which does no harm.
#include <cstdio>
#include <set>
char s[45];
int main() {
    scanf("%s", s);
    std::set<long long> seen;
    for (int i = 0; s[i]; i++) {
        long long h = 0;
        for (int j = i; s[j]; j++)
            seen.insert(h = h * 1000000007 + s[j]);
    }
    printf("%d\n", (int)seen.size());
}
