# Hands out the players from the strongest down, each to the weaker team that still has room.
import sys

for line in sys.stdin.read().splitlines()[1::2]:
    a = list(map(int, line.split()))
    teams: list[list[int]] = [[], []]
    for x in reversed(a):
        min((team for team in teams if len(team) < len(a) // 2), key=sum).append(x)
    print(abs(sum(teams[0]) - sum(teams[1])))
