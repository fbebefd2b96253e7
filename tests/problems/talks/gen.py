import sys
from random import *

seed(int(sys.argv[1]))
n = randint(1, 14)
talks = [(start, start + randint(1, 10)) for start in sample(range(30), n)]
shuffle(talks)
print(n)
for start, end in talks:
    print(start, end)
