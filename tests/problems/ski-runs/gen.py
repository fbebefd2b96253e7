import itertools
import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 8)
pairs = list(itertools.combinations(random.sample(range(1, n + 1), n), 2))
m = random.randint(0, len(pairs))
lift = [random.randint(0, 1) for _ in range(n)]
lift[random.randrange(n)] = 1
print(n, m)
print(*lift)
for u, v in random.sample(pairs, m):
    print(u, v, random.randint(-20, 20))
k = random.randint(1, n)
print(k, *sorted(random.sample(range(1, n + 1), k)))
