import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(1, 100)
top = random.randint(-10, 50)
print(n)
print(*[random.randint(-50, top) for _ in range(n)])
