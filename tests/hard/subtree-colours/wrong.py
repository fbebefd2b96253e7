# Small-to-large keeps the set of the child with the most children, not the largest set, so a
# spine with bushy legs is copied at every step.
n = int(input())
children = [[] for _ in range(n)]
for v, p in enumerate(map(int, input().split()), 1):
    children[p - 1].append(v)
colour = list(map(int, input().split()))
sets = [None] * n
ans = [0] * n
for v in range(n - 1, -1, -1):
    if children[v]:
        big = max(children[v], key=lambda c: len(children[c]))
        cur = sets[big]
        for c in children[v]:
            if c != big:
                cur |= sets[c]
            sets[c] = None
    else:
        cur = set()
    cur.add(colour[v])
    sets[v] = cur
    ans[v] = len(cur)
print(*ans)
