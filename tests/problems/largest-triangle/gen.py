import random
import sys

random.seed(int(sys.argv[1]))
points = [(x, y) for x in range(-20, 21) for y in range(-20, 21)]
n = random.randint(1, 10)
q = random.randint(1, 5)
print(n, q)
for x, y in random.sample(points, n):
    print(x, y)
for _ in range(q):
    a, b = random.sample(points, 2)
    print(*a, *b, random.choice("LR"))
