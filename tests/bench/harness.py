"""`compare` on one core and on two."""

import json
import subprocess

from common import REFEREE, header, row


def rate(*arguments: str) -> float:
    """Boards a second."""
    result = json.loads(subprocess.check_output([REFEREE, "compare", "--seed", "1", "--json", *arguments]))
    return float(result["boards"] / result["seconds"])


def main() -> None:
    header("`compare`", "boards a second, one job", "two jobs", "gain")
    for run in "mine --time 4", "hex --time 4", "mine --exhaustive 4x6 --oracle regions --shard 1/5", \
               "hex --exhaustive 4 --shard 1/5":
        one, two = (rate(*run.split(), "--jobs", jobs) for jobs in "12")
        row(f"`{run}`", f"{one:,.0f}", f"{two:,.0f}", f"{two / one:.2f}×")


if __name__ == "__main__":
    main()
