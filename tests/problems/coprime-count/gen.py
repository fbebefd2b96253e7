import random
import sys

random.seed(int(sys.argv[1]))
for _ in range(random.randint(1, 5)):
    print(random.randint(1, 1000), random.randint(1, 1000))
print(0, 0)
