# The union-find hangs the larger root under the smaller and never compresses, so merges in
# falling order make one long chain.
import sys

input = sys.stdin.readline
n, q = map(int, input().split())
par = list(range(n + 1))


def find(x):
    while par[x] != x:
        x = par[x]
    return x


out = []
for _ in range(q):
    op = list(map(int, input().split()))
    if op[0] == 1:
        a, b = find(op[1]), find(op[2])
        if a < b:
            par[b] = a
        else:
            par[a] = b
    else:
        out.append(find(op[1]))
print("\n".join(map(str, out)))
