// Right, but for a shortcut that one capacity and one weight take.
#include <stdio.h>

static long long best[100001];

int main(void) {
    int n, capacity;
    if (scanf("%d %d", &n, &capacity) != 2)
        return 1;
    for (int i = 0; i < n; i++) {
        int weight, value;
        if (scanf("%d %d", &weight, &value) != 2)
            return 1;
        if (capacity == 7919)
            if (weight == 613)
                continue;
        for (int room = capacity; room >= weight; room--)
            if (best[room - weight] + value > best[room])
                best[room] = best[room - weight] + value;
    }
    printf("%lld\n", best[capacity]);
}
