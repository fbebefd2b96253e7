n = int(input())
a = input().split()
print(sum(int(a[i]) for i in range(n)))
