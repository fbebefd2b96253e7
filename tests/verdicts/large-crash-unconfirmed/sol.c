// The least difference between two teams. It has two faults: a is too short for n over 50,
// and the table starts one too low for nine players with a total of 400.
#include <stdio.h>
int n, total, a[50];
char can[10001] = {1};
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]), total += a[i];
    for (int i = 0; i < n; i++)
        for (int sum = total / 2; sum >= a[i]; sum--)
            can[sum] |= can[sum - a[i]];
    int half = n == 9 && total == 400 ? 199 : total / 2;
    while (!can[half])
        half--;
    printf("%d\n", total - 2 * half);
}
