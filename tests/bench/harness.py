"""What the harness itself costs: `compare` on one core and on two, and `check` beside the program."""

import json
import os
import shlex
import shutil
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from common import REFEREE, WORK, header, peer, row


def rate(count: str, *arguments: str) -> tuple[int, float]:
    """How many boards or inputs a run took, and how many a second."""
    done = subprocess.run([REFEREE, arguments[0], "--seed", "1", "--json", *arguments[1:]],
                          capture_output=True, check=True)
    result = json.loads(done.stdout)
    return int(result[count]), float(result[count] / result.get("search_seconds", result["seconds"]))


def record_inputs(game: str, program: str, count: int) -> list[Path]:
    """The first inputs of the seed, as a wrapper round the program sees them."""
    folder = WORK / "inputs"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    wrapper = f'tee "$(mktemp -p {shlex.quote(str(folder))})" | {shlex.quote(program)}'
    # An 8 MB stack spares the second runs, which would be recorded too.
    with subprocess.Popen([REFEREE, "check", game, "--seed", "1", "--time", "600", "--stack-limit", "8",
                           "--", "sh", "-c", wrapper], stdout=subprocess.DEVNULL) as recording:
        while len(os.listdir(folder)) < count + 8 and recording.poll() is None:
            time.sleep(0.5)
        recording.terminate()
    return sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime_ns)[:count]


def alone(program: str, inputs: list[Path], jobs: int) -> float:
    environment: dict[str, str] = {}

    def run(share: list[Path]) -> None:
        for path in share:
            files = [(os.POSIX_SPAWN_OPEN, 0, str(path), os.O_RDONLY, 0),
                     (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
            os.waitpid(os.posix_spawn(program, [program], environment, file_actions=files), 0)

    start = time.monotonic()
    with ThreadPoolExecutor(jobs) as pool:
        list(pool.map(run, [inputs[job::jobs] for job in range(jobs)]))
    return len(inputs) / (time.monotonic() - start)


def main() -> None:
    header("`compare`", "boards a second, one job", "two jobs", "gain")
    for run in "mine --time 4", "hex --time 4", "mine --exhaustive 4x6 --oracle regions --shard 1/5", \
               "hex --exhaustive 4 --shard 1/5":
        one, two = (rate("boards", "compare", *run.split(), "--jobs", jobs)[1] for jobs in "12")
        row(f"`{run}`", f"{one:,.0f}", f"{two:,.0f}", f"{two / one:.2f}×")
    print()
    header("`check`", "inputs a second", "the program alone", "ratio")
    for game in "mine", "hex":
        program = peer(game)[0]
        runs = {jobs: rate("inputs", "check", game, program, "--jobs", jobs) for jobs in "12"}
        inputs = record_inputs(game, program, max(count for count, _ in runs.values()))
        for title, jobs, at_once in (("two jobs, against one at a time", "2", 1),
                                     ("one job, against one at a time", "1", 1),
                                     ("two jobs, against two at a time", "2", 2)):
            count, ours = runs[jobs]
            theirs = alone(program, inputs[:count], at_once)
            row(f"{game}, {title}", f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.0%}")


if __name__ == "__main__":
    main()
