"""Usage: checker.py input answer feedback_dir < output"""

import os
import sys

ACCEPTED, REJECTED, FAILURE = 42, 43, 1


def finish(status: int, reason: str) -> None:
    with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w") as file:
        print(reason, file=file)
    sys.exit(status)


with open(sys.argv[1]) as file:
    n = int(file.readline())
    talks = [tuple(map(int, file.readline().split())) for _ in range(n)]
with open(sys.argv[2]) as file:
    best = int(file.read().split()[0])

try:
    count, *chosen = map(int, sys.stdin.buffer.read().split())
except ValueError:
    finish(REJECTED, "the output is not a list of integers")
if count != len(chosen):
    finish(REJECTED, f"{count} talks announced, {len(chosen)} listed")
if not all(1 <= i <= n for i in chosen):
    finish(REJECTED, "a talk is out of range")
if len(set(chosen)) != count:
    finish(REJECTED, "a talk is listed twice")
chosen.sort(key=lambda i: talks[i - 1])
for i, j in zip(chosen, chosen[1:]):
    if talks[i - 1][1] > talks[j - 1][0]:
        finish(REJECTED, f"talks {i} and {j} overlap")
if count < best:
    finish(REJECTED, f"{best} talks are possible, the output has {count}")
if count > best:
    finish(FAILURE, f"the output has {count} talks, the answer only {best}")
finish(ACCEPTED, "ok")
