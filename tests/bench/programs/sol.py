input()
values = list(map(int, input().split()))
best, ending = values[0], 0
for value in values:
    ending = max(ending, 0) + value
    best = max(best, ending)
print(best)
