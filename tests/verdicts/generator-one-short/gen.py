import random
n = random.randint(2, 12)
print(n)
print(*[random.randint(1, 100) for _ in range(1, n)])
