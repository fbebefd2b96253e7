"""`referee solve` beside a peer and beside `wc -l`, which only reads the bytes."""

import sys

from common import REFEREE, generate, header, megabytes, output, peer, row, seconds

WORKLOADS = [
    ("Mine, 50 of 1000×1000, 1,000 mines", "mine", "--cases 50 --size 1000 --mines 1000"),
    ("Mine, 20 of 1000×1000, 206,000 mines", "mine", "--cases 20 --size 1000 --mines 206000"),
    ("Mine, 20,000 of 16×30, 99 mines", "mine", "--cases 20000 --size 16x30 --mines 99"),
    ("Hex, 2,000 of 100×100, 2% empty", "hex", "--cases 2000 --size 100 --density 0.98"),
    ("Hex, 100,000 of 11×11, 10% empty", "hex", "--cases 100000 --size 11 --density 0.9"),
]


def check_outputs(game: str, options: str, rival: list[str]) -> None:
    """A Mine peer may be wrong on shared numbers, so it is held to contest boards of the same kind."""
    solve = [REFEREE, "solve", game]
    path = generate("workload", game, *options.split())
    ours = output(solve, path)
    expected = output([*solve, "--with", "regions" if game == "mine" else "dfs", "--budget", "20"], path)
    if len(ours) != len(expected) or any("undecided" in line for line in ours + expected) or ours != expected:
        sys.exit(f"referee and its oracle differ on {options}, or one is undecided")
    if game == "mine":
        path = generate("contest", game, *options.split(), "--boards", "contest", "--cases", "10")
    if output(rival, path) != output(solve, path):
        sys.exit(f"the peer is wrong on {path}")


def main() -> None:
    header("workload", "peer", "referee", "ratio", "avx2", "portable", "wc -l", "peer's memory", "referee's")
    for title, game, options in WORKLOADS:
        rival, solve = peer(game), [REFEREE, "solve", game]
        check_outputs(game, options, rival)
        path = generate("workload", game, *options.split())
        kernels = output([REFEREE, "compare", game, "--cases", "1", "--json"], path)[0]
        forced = [name for name in ("avx2", "portable") if name in kernels]
        theirs, ours, reading, *others = seconds(
            [rival, solve, ["wc", "-l"]] + [["env", f"REFEREE_KERNEL={name}", *solve] for name in forced], path)
        ratios = ["-"] * (2 - len(others)) + [f"{theirs / other:.0f}×" for other in others]
        row(title, f"{theirs * 1000:.0f} ms", f"{ours * 1000:.1f} ms", f"**{theirs / ours:.0f}×**", *ratios,
            f"{reading * 1000:.1f} ms", f"{megabytes(rival, path):.1f} MB", f"{megabytes(solve, path):.1f} MB")


if __name__ == "__main__":
    main()
