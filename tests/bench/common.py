"""What the benchmarks share. Their files go in build/bench/."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REFEREE = str(ROOT / "build" / "referee")
WORK = ROOT / "build" / "bench"
WORK.mkdir(parents=True, exist_ok=True)
os.environ.pop("PYTHONUNBUFFERED", None)  # it would slow the peers down


def generate(name: str, game: str, *options: str) -> Path:
    path = WORK / f"{name}.in"
    with open(path, "wb") as file:
        subprocess.run([REFEREE, "gen", game, "--seed", "1", "--boards", "all", *options],
                       stdout=file, stderr=subprocess.DEVNULL, check=True)
    return path


def output(command: list[str], input_path: Path) -> list[str]:
    with open(input_path, "rb") as file:
        done = subprocess.run(command, stdin=file, capture_output=True, text=True, check=False)
    if done.returncode != 0 and "undecided" not in done.stdout:
        sys.exit(f"{shlex.join(command)} failed on {input_path}:\n{done.stderr}")
    return done.stdout.splitlines()


def peer(game: str) -> list[str]:
    """MINE_PEER or HEX_PEER is a C or C++ source or an executable."""
    path = Path(os.environ.get(f"{game.upper()}_PEER") or ROOT / f"tests/programs/{game}/correct/textbook.c")
    if path.suffix not in (".c", ".cc", ".cpp"):
        return [str(path.resolve())]
    built = str(WORK / f"{game}-peer")
    subprocess.run(["gcc" if path.suffix == ".c" else "g++", "-O2", "-w", str(path), "-o", built], check=True)
    return [built]


def seconds(commands: list[list[str]], input_path: Path, least_runs: int = 5) -> list[float]:
    """The median wall time of each as a whole process, with the file as standard input."""
    report = WORK / "hyperfine.json"
    lines = [f"{shlex.join(command)} < {shlex.quote(str(input_path))}" for command in commands]
    subprocess.run(["hyperfine", "--warmup", "1", "--min-runs", str(least_runs), "--max-runs", str(100 if least_runs >= 5 else least_runs),
                    "--export-json", str(report), *lines], capture_output=True, check=True)
    return [float(result["median"]) for result in json.loads(report.read_text())["results"]]


def megabytes(command: list[str], input_path: Path) -> float:
    """Through GNU time, since a child of this process would start with this process's peak."""
    report = WORK / "time.txt"
    output(["time", "--quiet", "--format", "%M", "--output", str(report), *command], input_path)
    return int(report.read_text()) / 1024


def header(*titles: str) -> None:
    row(*titles)
    row(*["---"] * len(titles))


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)
