n = int(input())
values = list(map(int, input().split()))
print(max(sum(values[first:end]) for first in range(n) for end in range(first + 1, n + 1)))
