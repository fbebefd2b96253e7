#include <cstdio>
#include <map>
std::map<int, int> excess;
int a[100005];

void change(int x, int by) {
    if ((excess[x] += by) == 0)
        excess.erase(x);
}

int main() {
    int n, q, x;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++)
        scanf("%d", &a[i]), change(a[i], 1);
    for (int i = 1; i <= n; i++)
        scanf("%d", &x), change(x, -1);
    puts(excess.empty() ? "YES" : "NO");
    for (int i; q--;) {
        scanf("%d %d", &i, &x);
        change(a[i], -1);
        change(a[i] = x, 1);
        puts(excess.empty() ? "YES" : "NO");
    }
}
