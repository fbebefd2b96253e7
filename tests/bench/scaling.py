"""Time and memory of `referee solve` when a board has ten times the cells, worst cases included."""

from pathlib import Path

from common import REFEREE, WORK, generate, header, megabytes, row, seconds

# Several boards a file, so that starting the process hides nothing.
FAMILIES = [
    ("Mine, 0.1% mines", "mine", "--density 0.001 --cases 10", "1000 3162 10000"),
    ("Mine, 20.6% mines", "mine", "--density 0.206 --cases 2", "316 1000 3162"),
    ("Mine, maze", "mine", "--shape corridors --cases 2", "316 1000 3162"),
    ("Mine, one column", "mine", "--density 0.1 --cases 2000", "100x1 1000x1 10000x1"),
    ("Hex, spiral", "hex", "--shape spiral --cases 4", "316 1000 3162"),
    ("Hex, 2% empty", "hex", "--density 0.98 --cases 4", "316 1000 3162"),
]


def measure(game: str, path: Path) -> tuple[float, float]:
    solve = [REFEREE, "solve", game]
    return seconds([solve], path)[0], megabytes(solve, path)


def tiny_boards(game: str, size: str, tiny: str) -> None:
    large = generate("scaling", game, "--cases", "1", "--size", size, "--density", "0.001").read_text()
    path = WORK / "scaling.in"
    times = []
    for count, first in (10**6, ""), (1, large[2:]), (10**6 + 1, large[2:]):
        path.write_text(f"{count}\n{first}{tiny * (count - bool(first))}")
        times.append(measure(game, path)[0] * 1000)
    print(f"{game}: a million tiny boards {times[0]:.0f} ms, one of side {size} {times[1]:.0f} ms, "
          f"the million after that one {times[2]:.0f} ms")


def main() -> None:
    header("boards", "sizes", "time, ms", "growth", "memory, MB", "growth")
    for title, game, options, sizes in FAMILIES:
        results = [measure(game, generate("scaling", game, *options.split(), "--size", size))
                   for size in sizes.split()]
        cells = []
        for values in [time * 1000 for time, _ in results], [memory for _, memory in results]:
            cells.append(", ".join(f"{value:.1f}" for value in values))
            cells.append(", ".join(f"{after / before:.1f}×" for before, after in zip(values, values[1:])))
        row(title, sizes.replace(" ", ", "), *cells)
    tiny_boards("mine", "10000", "2 3 1\n0 0\n")
    tiny_boards("hex", "3000", "2\n1 0\n1 -1\n")


if __name__ == "__main__":
    main()
