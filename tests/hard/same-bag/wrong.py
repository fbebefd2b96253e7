# Multisets are compared by the sum of a cubic polynomial of their values, which Prouhet's split
# of 16 numbers makes equal.
import sys

input = sys.stdin.readline


def h(x):
    return x * x * x * 1237123 + x * x * 998244353 + x * 19260817


n, q = map(int, input().split())
a = list(map(int, input().split()))
target = sum(map(h, map(int, input().split())))
cur = sum(map(h, a))
out = ["YES" if cur == target else "NO"]
for _ in range(q):
    i, x = map(int, input().split())
    cur += h(x) - h(a[i - 1])
    a[i - 1] = x
    out.append("YES" if cur == target else "NO")
print("\n".join(out))
