import random, sys
from bounds import LEAST
random.seed(int(sys.argv[1]))
n = random.randint(1, 12)
print(n)
print(*[random.randint(LEAST, 100) for _ in range(n)])
