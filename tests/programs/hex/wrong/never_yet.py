# Bug: Hex has no draws, so it gives Chen every board that Jimmy has not won.
import sys

JIMMY = 1
STEPS = ((0, -1), (0, 1), (-1, 0), (1, 0), (1, -1), (-1, 1))


def has_won(board: list[int], n: int, player: int) -> bool:
    axis = 0 if player == JIMMY else 1
    unseen = {divmod(cell, n) for cell, stone in enumerate(board) if stone == player}
    stack = [place for place in unseen if place[axis] == 0]
    unseen.difference_update(stack)
    while stack:
        place = stack.pop()
        if place[axis] == n - 1:
            return True
        for down, right in STEPS:
            neighbour = (place[0] + down, place[1] + right)
            if neighbour in unseen:
                unseen.remove(neighbour)
                stack.append(neighbour)
    return False


def main() -> None:
    ints = map(int, sys.stdin.buffer.read().split())
    for _ in range(next(ints)):
        n = next(ints)
        board = [next(ints) for _ in range(n * n)]
        if has_won(board, n, JIMMY):
            print("Jimmy")
        else:
            print("Chen")


if __name__ == "__main__":
    main()
