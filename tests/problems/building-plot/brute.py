for _ in range(int(input())):
    h, w = map(int, input().split())
    grid = [input() for _ in range(h)]
    best = 0
    for top in range(h):
        for bottom in range(top + 1, h + 1):
            for left in range(w):
                for right in range(left + 1, w + 1):
                    cells = "".join(row[left:right] for row in grid[top:bottom])
                    if "W" in cells and "#" not in cells:
                        best = max(best, len(cells))
    print(best)
