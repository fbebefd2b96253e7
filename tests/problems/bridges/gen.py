import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(2, 10)
edges = {(random.randint(1, v - 1), v) for v in range(2, n + 1)}
for _ in range(random.randint(0, n)):
    u, v = sorted(random.sample(range(1, n + 1), 2))
    edges.add((u, v))
q = random.randint(1, 8)
print(n, len(edges), q)
for u, v in edges:
    print(u, v)
for _ in range(q):
    kind = random.randint(1, 3)
    if kind == 1:
        print("COUNT")
    elif kind == 2:
        print("EDGE", random.randint(1, len(edges)))
    else:
        print("SAFE", *random.sample(range(1, n + 1), 2))
