// Has room for 10^5 tails, so a longer increasing subsequence runs past the array.
#include <stdio.h>

int tails[100005];

int main(void) {
    int n, x, length = 0;
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        int lo = 0, hi = length;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (tails[mid] < x)
                lo = mid + 1;
            else
                hi = mid;
        }
        tails[lo] = x;
        length += lo == length;
    }
    printf("%d\n", length);
    return 0;
}
