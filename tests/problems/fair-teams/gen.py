import random
import sys

random.seed(int(sys.argv[1]))
for _ in range(random.randint(1, 3)):
    n = 2 * random.randint(1, 6)
    print(n)
    print(*sorted(random.randint(1, 100) for _ in range(n)))
