print(*[i % 2 for i in range(int(input()))])
