# Neighbours in a row of n must differ in colour.
import sys
n = int(open(sys.argv[1]).read())
colours = list(map(int, open(sys.argv[2]).read().split()))
assert len(colours) == n and all(a != b for a, b in zip(colours, colours[1:]))
