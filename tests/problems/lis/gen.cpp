#include <cstdio>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    int n = rand() % 100 + 1;
    printf("%d\n", n);
    for (int i = 0; i < n; i++)
        printf("%d ", rand() % 1000 + 1);
    printf("\n");
}
