"""Runs before a Python generator, so that `random` draws from the tape.

generator/tape.h gives the layout and the rule of a draw. Parameters have the names that `random`
gives them, since a caller may use those.
"""

import mmap
import os
import random
import _random

LENGTH, MOST_DRAWS, SEED, DRAWS, REPLAYED, HEAD = range(6)
WORD = 1 << 64

with open(os.environ["REFEREE_TAPE"], "r+b") as file:
    tape = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q")
capacity = len(tape) - HEAD
length = most_draws = 0
fresh = _random.Random()
fresh_bits = fresh.getrandbits
real_seed = random.Random.seed
unused_seeds: "dict[object, str]" = {}  # of the engines that have drawn nothing since
used_seeds: "set[str]" = set()


def below(self: object, n: int) -> int:
    if unused_seeds and self in unused_seeds:
        # It would give the same numbers twice, which the tape does not.
        tape[REPLAYED] |= unused_seeds[self] in used_seeds
        used_seeds.add(unused_seeds.pop(self))
    if n > WORD:
        words = ((n - 1).bit_length() - 1) // 64
        high = below(self, -(-n >> 64 * words))
        low = b"".join(below(self, WORD).to_bytes(8, "big") for _ in range(words))
        return (high << 64 * words | int.from_bytes(low, "big")) % n
    place = tape[DRAWS]
    if place >= most_draws:
        os._exit(1)
    tape[DRAWS] = place + 1
    word = tape[HEAD + place] if place < length else fresh_bits(64)
    if word >= n > 0:
        word = (word - WORD if word >= WORD - 256 else word) % n
    if place < capacity:
        tape[HEAD + place] = word
    return word if n else 0


def fraction(self: object) -> float:
    word = below(self, 1 << 53)
    return (word if word >> 20 else word << 24 | tape[DRAWS] & 0xFFFFFF) / (1 << 53)


def bits(self: object, k: int) -> int:
    return below(self, 1 << k)


def shuffle(self: object, x: "list[object]") -> None:
    """Leaves the order alone where the tape is zero."""
    for i in range(len(x) - 1):
        j = i + below(self, len(x) - i)
        x[i], x[j] = x[j], x[i]


def seed(self: random.Random, a: "int | None" = None, version: int = 2) -> None:
    real_seed(self, a, version)
    unused_seeds.pop(self, None)
    if a is not None:
        unused_seeds[self] = hex(a) if isinstance(a, int) else repr(a)


def setstate(self: object, state: object) -> None:
    tape[REPLAYED] = 1


def install() -> None:
    draws = {"_randbelow": below, "random": fraction, "getrandbits": bits, "shuffle": shuffle}
    for name, method in draws.items():
        setattr(random.SystemRandom, name, method)
    for name, method in {**draws, "seed": seed, "setstate": setstate}.items():
        setattr(random.Random, name, method)
        if hasattr(random, name):
            setattr(random, name, getattr(getattr(random, "_inst"), name))


def before_run() -> None:
    global length, most_draws
    length, most_draws = tape[LENGTH], tape[MOST_DRAWS]
    fresh.seed(tape[SEED])


install()
