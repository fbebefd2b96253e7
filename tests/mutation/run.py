"""run.py [COUNT [PLACE...]]: plants COUNT bugs, one at a time, and sees what catches each.

A PLACE is part of a path, or FILE:LINE. MUTANT_SKIP=N passes over the first N of the order. The
trees that are changed are copies in build/mutation/.
"""

import filecmp
import json
import os
import queue
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from mutants import Mutant, all_mutants, read_reasons

ROOT = Path(__file__).resolve().parents[2]
REFEREE = "build/release/referee"
# Counts, not seconds, so that a busy machine gives the same result.
BOARDS, FUZZ_RUNS, HANG_CPU_SECONDS = 4000, 4000, 20


@dataclass(frozen=True)
class Outcome:
    mutant: Mutant
    fate: str  # "compare", "fuzz", "survived", or "void": it does not compile, or compiles to the same
    seconds: float = 0


def run(tree: Path, *command: str, stdin: bytes | None = None) -> subprocess.CompletedProcess[bytes]:
    memory = [f"--as={4 << 30}"] if command[0] == REFEREE else []
    # With no input, descriptor 0 is free for the first file that is opened.
    closed = ["sh", "-c", 'exec "$@" <&-', "-"] if stdin is None and command[0] == REFEREE else []
    return subprocess.run(["prlimit", f"--cpu={HANG_CPU_SECONDS}", "--core=0", *memory, *closed, *command],
                          cwd=tree, input=stdin, capture_output=True, check=False)


def make(tree: Path, *goals: str) -> bool:
    # The program carries the scanner's text too, which must not pass for a change of its code.
    kept = "build/embedded/game_validator.txt"
    return run(tree, "make", "-s", "CFLAGS=-O1", *[f"--old-file={kept}"] * (tree / kept).exists(), *goals).returncode == 0


def games_of(path: str) -> list[str]:
    return [game for game in ("mine", "hex") if game in path or "base" in path]


def targets_of(path: str) -> list[str]:
    kinds = (["graph", "differential", "properties", "giant"] if "graph/" in path
             else ["text"] if "scanner" in path else ["text", "differential", "properties", "large"])
    return [f"build/libfuzzer/fuzz/{game}_{kind}" for game in games_of(path) for kind in kinds]


def compare_notices(tree: Path, path: str) -> bool:
    for game in games_of(path):
        compare = [REFEREE, "compare", game, "--jobs", "1", "--seed", "1"]
        stored = sorted(str(file) for file in tree.glob(f"corpus/{game}/regressions/*.in"))
        # A finding is all that matters, so the folder for it is one that cannot be made.
        for boards in stored, ["--cases", str(BOARDS)]:
            if run(tree, *compare, *boards, "--out", "/dev/null/findings").returncode != 0:
                return True
        for file in tree.glob(f"corpus/{game}/invalid/*.in"):
            message = run(tree, *compare, "-", stdin=file.read_bytes()).stderr
            if message != file.with_suffix(".err").read_bytes():
                return True
    return False


def fuzzing_notices(tree: Path, path: str) -> bool:
    for target in targets_of(path):
        game, kind = Path(target).name.split("_")
        shutil.rmtree(tree / "grown", ignore_errors=True)
        (tree / "grown").mkdir()
        fuzzed = run(tree, target, "grown", f"corpus/{game}/seeds/{kind}", "-seed=1",
                     f"-runs={0 if kind in ('large', 'giant') else FUZZ_RUNS}", "-max_total_time=2",
                     "-entropic_scale_per_exec_time=1", "-artifact_prefix=grown/")
        if fuzzed.returncode != 0:
            return True
    return False


def test(tree: Path, mutant: Mutant) -> Outcome:
    file = tree / mutant.path
    original = file.read_text()
    lines = original.split("\n")
    lines[mutant.line - 1] = mutant.after
    file.write_text("\n".join(lines))
    try:
        for fate, goals, notices in (("compare", [REFEREE], compare_notices),
                                     ("fuzz", targets_of(mutant.path), fuzzing_notices)):
            if not make(tree, *goals) or filecmp.cmp(tree / REFEREE, tree / "original", shallow=False):
                return Outcome(mutant, "void")
            start = time.monotonic()
            if notices(tree, mutant.path):
                return Outcome(mutant, fate, time.monotonic() - start)
        return Outcome(mutant, "survived")
    finally:
        file.write_text(original)


def copy_tree(number: int, first: Path | None) -> Path:
    tree = ROOT / "build" / "mutation" / str(number)
    shutil.rmtree(tree, ignore_errors=True)
    if first:
        return Path(shutil.copytree(first, tree))
    for folder in "src", "oracle", "fuzz", "corpus", "tests/programs":
        shutil.copytree(ROOT / folder, tree / folder)
    shutil.copy(ROOT / "Makefile", tree)
    # If the checks failed on the code as it is, every mutant would look killed.
    if not make(tree, REFEREE, *targets_of("base"), *targets_of("mine/graph")):
        sys.exit("the code does not build")
    shutil.copy(tree / REFEREE, tree / "original")
    if (compare_notices(tree, "base") or fuzzing_notices(tree, "base")
            or fuzzing_notices(tree, "mine/graph")):
        sys.exit("the checks fail with no bug planted")
    return tree


def test_sample(count: int, places: list[str]) -> list[Outcome]:
    jobs = int(os.environ.get("MUTANT_JOBS", len(os.sched_getaffinity(0))))
    first = copy_tree(0, None)
    trees: queue.Queue[Path] = queue.Queue()
    for tree in [first] + [copy_tree(number, first) for number in range(1, jobs)]:
        trees.put(tree)
    kernels = json.loads(run(first, REFEREE, "compare", "hex", "--cases", "1", "--json").stdout)["kernels"]
    print("Kernels:", ", ".join(kernels))
    waiting = [mutant for mutant in all_mutants(first)
               if all(kernel in kernels or kernel not in mutant.path for kernel in ("avx2", "avx512"))
               and (not places or any(place in f"{mutant.path}:{mutant.line}:" for place in places))]
    waiting = waiting[int(os.environ.get("MUTANT_SKIP", 0)):]
    print(f"Testing {min(count, len(waiting))} of {len(waiting)} possible mutants", flush=True)

    def test_in_a_free_tree(mutant: Mutant) -> Outcome:
        tree = trees.get()
        outcome = test(tree, mutant)
        trees.put(tree)
        with open(ROOT / "build" / "mutation" / "log", "a") as log:
            print(f"{outcome.fate}\t{mutant.path}:{mutant.line}\t{mutant.after.strip()}\t{outcome.seconds:.2f}", file=log)
        return outcome

    (ROOT / "build" / "mutation" / "log").write_text("")
    outcomes: list[Outcome] = []
    with ThreadPoolExecutor(jobs) as pool:
        while waiting and (missing := count - sum(one.fate != "void" for one in outcomes)):
            outcomes += pool.map(test_in_a_free_tree, waiting[:missing])
            waiting = waiting[missing:]
    return outcomes


def main() -> int:
    reasons = read_reasons(Path(__file__).with_name("harmless.txt"))
    stale = reasons.keys() - {mutant.key for mutant in all_mutants(ROOT)}
    for path, before, _ in sorted(stale):
        print(f"harmless.txt lists a line that is gone: {path}: {before}")
    outcomes = test_sample(int(sys.argv[1]) if len(sys.argv) > 1 else 300, sys.argv[2:])
    built = [outcome for outcome in outcomes if outcome.fate != "void"]
    survivors = [outcome.mutant for outcome in built if outcome.fate == "survived"]
    unexplained = [mutant for mutant in survivors if mutant.key not in reasons]
    print(f"{len(built)} mutants; {len(outcomes) - len(built)} more did not compile, or gave the same machine code, and do not count")
    for fate, label in ("compare", "compare"), ("fuzz", "fuzzing, of those that compare missed"):
        times = [outcome.seconds for outcome in built if outcome.fate == fate]
        median = f", median {statistics.median(times):.2f} s" if times else ""
        print(f"Killed by {label}: {len(times)} ({len(times) / max(len(built), 1):.1%}){median}")
    print(f"Survived: {len(survivors)} ({len(survivors) / max(len(built), 1):.1%})")
    for mutant in sorted(survivors, key=lambda mutant: (mutant.path, mutant.line)):
        print(f"  {mutant.path}:{mutant.line}: {reasons.get(mutant.key, 'NO REASON GIVEN')}")
        if mutant in unexplained:
            print(f"    - {mutant.key[1]}\n    + {mutant.key[2]}")
    print(f"{len(built) - len(unexplained)} passed, {len(unexplained) + len(stale)} failed")
    return 1 if unexplained or stale or not built else 0


if __name__ == "__main__":
    sys.exit(main())
