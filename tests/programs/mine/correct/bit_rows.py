# Keeps each row in one integer, and counts regions by joining runs of blanks.
import re
import sys
from collections.abc import Iterator


def spread(rows: list[int], width: int) -> list[int]:
    """The given cells and their eight neighbours."""
    full = (1 << width) - 1
    wide = [0, *((row | row << 1 | row >> 1) & full for row in rows), 0]
    return [wide[r] | wide[r + 1] | wide[r + 2] for r in range(len(rows))]


def count_regions(blanks: list[int], width: int) -> int:
    parent: list[int] = []

    def root(run: int) -> int:
        while parent[run] != run:
            parent[run] = parent[parent[run]]
            run = parent[run]
        return run

    above: list[tuple[int, int, int]] = []
    for row in blanks:
        here: list[tuple[int, int, int]] = []
        first = 0
        for match in re.finditer("1+", f"{row:0{width}b}"):
            start, end = match.span()
            run = len(parent)
            parent.append(run)
            here.append((start, end, run))
            while first < len(above) and above[first][1] < start:
                first += 1
            touching = first
            while touching < len(above) and above[touching][0] <= end:
                parent[root(above[touching][2])] = run
                touching += 1
        above = here
    return sum(run == up for run, up in enumerate(parent))


def count_cells(rows: list[int]) -> int:
    return sum(row.bit_count() for row in rows)


def first_player_wins(mines: list[int], width: int) -> bool:
    near_mines = spread(mines, width)
    blanks = [row ^ ((1 << width) - 1) for row in near_mines]
    numbers = count_cells(near_mines) - count_cells(mines)
    bordering = count_cells(spread(blanks, width)) - count_cells(blanks)
    return bordering % 2 == 1 or (count_regions(blanks, width) + numbers) % 2 == 1


def read_ints() -> Iterator[int]:
    while lines := sys.stdin.buffer.readlines(1 << 16):
        yield from map(int, b"".join(lines).split())


def main() -> None:
    ints = read_ints()
    for case in range(1, next(ints) + 1):
        height, width, mine_count = next(ints), next(ints), next(ints)
        mines = [0] * height
        for _ in range(mine_count):
            row, col = next(ints), next(ints)
            mines[row] |= 1 << col
        winner = "Xiemao" if first_player_wins(mines, width) else "Fanglaoshi"
        print(f"Case #{case}: {winner}")


if __name__ == "__main__":
    main()
