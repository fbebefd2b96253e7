"""hard.py [SIZE...]: the share of random Mine boards that are decided, each answer confirmed.

The `regions` oracle confirms what it reaches. Each other board is transposed and solved again in a
process of its own, with more time. BENCH_JOBS of those run at once.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import REFEREE, generate, header, output, row

SOLVE = [REFEREE, "solve", "mine"]
# The size, the mines, how many boards, the budget.
SETS = (
    [("9x9", 10, 10**6, 10), ("16x16", 40, 10**6, 10), ("16x30", 99, 10**6, 10)]
    + [("100x100", 100 * percent, 1000, 1) for percent in (9, 10, 11, 12)]
    + [("1000x1000", 10000 * percent, 20, 1 if percent in (5, 16) else 10)
       for percent in (5, 7, 8, 9, 10, 11, 12, 13, 14, 16)]
)


def transposed_boards(path: Path, wanted: set[int]) -> Iterator[str]:
    with open(path) as file:
        for case in range(max(wanted, default=-1) + 1):
            if case == 0:
                file.readline()
            rows, cols, count = file.readline().split()
            mines = [file.readline() for _ in range(int(count))]
            if case in wanted:
                yield f"1\n{cols} {rows} {count}\n" + "\n".join(" ".join(mine.split()[::-1]) for mine in mines)


def solve_alone(board: str) -> str:
    done = subprocess.run([*SOLVE, "--budget", "30"], input=board, capture_output=True, text=True, check=False)
    return done.stdout.split()[-1]


def words(command: list[str], path: Path) -> list[str]:
    return [line.split()[-1] for line in output(command, path)]


def main() -> None:
    header("board", "mines", "budget", "decided", "time for all", "confirmed by `regions`", "by transposing")
    for size, mines, count, budget in SETS:
        if sys.argv[1:] and not {size, f"{size}:{mines}"} & set(sys.argv):
            continue
        path = generate("hard", "mine", "--size", size, "--mines", str(mines), "--cases", str(count))
        start = time.monotonic()
        ours = words([*SOLVE, "--budget", str(budget)], path)
        elapsed = time.monotonic() - start
        oracle = words([*SOLVE, "--with", "regions", "--budget", "0.05"], path)
        decided = [case for case in range(count) if ours[case] != "undecided"]
        rest = [case for case in decided if oracle[case] == "undecided"]
        with ThreadPoolExecutor(int(os.environ.get("BENCH_JOBS", "1"))) as pool:
            again = dict(zip(rest, pool.map(solve_alone, transposed_boards(path, set(rest)))))
        for case in decided:
            if again.get(case, oracle[case]) not in (ours[case], "undecided"):
                sys.exit(f"case {case + 1} of {path} has two answers")
        row(size.replace("x", "×"), f"{mines:,}", f"{budget} s", f"{len(decided):,} of {count:,}", f"{elapsed:.1f} s",
            f"{len(decided) - len(rest):,}", str(sum(word != "undecided" for word in again.values())))


if __name__ == "__main__":
    main()
