import random
import sys

random.seed(int(sys.argv[1]))
t = random.randint(1, 3)
print(t)
for _ in range(t):
    h = random.randint(1, 7)
    w = random.randint(1, 7)
    grid = [["."] * w for _ in range(h)]
    for row in grid:
        for _ in range(random.randint(0, 3)):
            row[random.randrange(w)] = "#"
    grid[random.randrange(h)][random.randrange(w)] = "W"
    print(h, w)
    for row in grid:
        print("".join(row))
