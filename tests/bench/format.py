"""`gen` beside a plain Python generator, and `validate` beside a scanf loop."""

import subprocess
import sys

from common import REFEREE, WORK, header, megabytes, row, seconds

SCANF = '#include <stdio.h>\nint main(void) { long long x; while (scanf("%lld", &x) == 1); }\n'
START = "import random, sys\nn = int(sys.argv[1])\n"
TREE = """label = list(range(1, n + 1))
random.shuffle(label)
edges = [(label[random.randrange(i)], label[i]) for i in range(1, n)]
"""
PRINT_EDGES = """random.shuffle(edges)
print("\\n".join(f"{u} {v}" for u, v in edges))
"""
# For each: a format whose size is `size`, and the generator that people would write.
WORKLOADS = {
    "a list": ("size\na[size]\n1 <= size <= 10^7\n1 <= a <= 10^9\n",
               START + "print(n)\nprint(*(random.randint(1, 10**9) for _ in range(n)))\n"),
    "a tree": ("size\nsize-1 times: u v\n1 <= size <= 10^7\n(u, v) tree on 1..size\n",
               START + TREE + "print(n)\n" + PRINT_EDGES),
    "a connected graph": ("n size\nsize times: u v\n1 <= size <= 10^7\nn = size / 2\n"
                          "(u, v) graph on 1..n, simple, connected\n",
                          START + "m, n = n, n // 2\n" + TREE + """seen = {(min(e), max(e)) for e in edges}
while len(edges) < m:
    u, v = random.randint(1, n), random.randint(1, n)
    if u != v and (min(u, v), max(u, v)) not in seen:
        seen.add((min(u, v), max(u, v)))
        edges.append((u, v))
print(n, m)
""" + PRINT_EDGES),
}
SEEDS = range(1, 6)


def main() -> None:
    scanf, data, empty = WORK / "scanf", WORK / "format.in", WORK / "empty"
    empty.write_text("")
    subprocess.run(["gcc", "-O2", "-x", "c", "-", "-o", scanf], input=SCANF, text=True, check=True)
    header("a million items", "`gen`", "Python", "ratio", "`validate`", "`scanf`", "ratio",
           "`gen` of ten times as many: time", "memory")
    for title, (text, script) in WORKLOADS.items():
        path, generator = WORK / "bench.format", WORK / "generator.py"
        path.write_text(text)
        generator.write_text(script)
        python = [sys.executable, str(generator), "1000000"]

        def gen(size: int, seed: int) -> list[str]:
            return [REFEREE, "gen", str(path), "--where", f"size = {size}", "--seed", str(seed)]

        # Styles differ in cost, so ours is the mean over several.
        ours = sum(seconds([gen(10**6, seed) for seed in SEEDS], empty, 2)) / len(SEEDS)
        theirs = seconds([python], empty, 2)[0]
        data.write_bytes(subprocess.check_output(python))
        validating, scanning = seconds([[REFEREE, "validate", str(path)], [str(scanf)]], data)
        small, large = seconds([gen(10**6, 1), gen(10**7, 1)], empty, 2)
        memory = megabytes(gen(10**7, 1), empty) / megabytes(gen(10**6, 1), empty)
        row(title, f"{ours * 1e3:.0f} ms", f"{theirs * 1e3:.0f} ms", f"{theirs / ours:.1f}×", f"{validating * 1e3:.0f} ms",
            f"{scanning * 1e3:.0f} ms", f"{scanning / validating:.1f}×", f"{large / small:.1f}×", f"{memory:.1f}×")


if __name__ == "__main__":
    main()
