import random
import sys

random.seed(int(sys.argv[1]))
t = random.randint(1, 3)
print(t)
for _ in range(t):
    n = random.randint(1, 12)
    q = random.randint(1, 5)
    print(n, q)
    print(*[random.randint(1, v) for v in range(1, n)])
    print(*random.sample(range(1, n + 1), n))
    for _ in range(q):
        k = random.randint(1, min(n, 4))
        print(k, *random.sample(range(1, n + 1), k))
