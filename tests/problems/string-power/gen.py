import random
import sys

random.seed(int(sys.argv[1]))
for _ in range(random.randint(1, 5)):
    print("".join(random.choices("abc", k=random.randint(1, 12))))
print("END")
