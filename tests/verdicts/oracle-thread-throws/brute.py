import threading
def main():
    n = int(input())
    a = list(map(int, input().split()))
    print(sum(a) if n < 3 else sum(arr))
threading.Thread(target=main).start()
