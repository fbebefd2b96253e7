print(*[500 + 100 * i for i in range(int(input()))])
