"""Runs before a Python generator, so that `random` draws from the tape.

generator/tape.h gives the layout and the rule of a draw.
"""

import mmap
import os
import random
import _random

LENGTH, MOST_DRAWS, SEED, DRAWS, HEAD = range(5)
CAPACITY = 1 << 20
WORD = 1 << 64

with open(os.environ["REFEREE_TAPE"], "r+b") as file:
    tape = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q")
length = most_draws = 0
fresh = _random.Random()
fresh_bits = fresh.getrandbits


def below(self: object, bound: int) -> int:
    if bound > WORD:
        high = below(self, -(-bound // WORD))
        return (high * WORD + below(self, WORD)) % bound
    place = tape[DRAWS]
    if place >= most_draws:
        os._exit(1)
    tape[DRAWS] = place + 1
    word = tape[HEAD + place] if place < length else fresh_bits(64)
    if word >= bound > 0:
        word = (word - WORD if word >= WORD - 256 else word) % bound
    if place < CAPACITY:
        tape[HEAD + place] = word
    return word if bound else 0


def fraction(self: object) -> float:
    return below(self, 1 << 53) / (1 << 53)


def bits(self: object, count: int) -> int:
    return below(self, 1 << count)


def shuffle(self: object, items: "list[object]") -> None:
    """Leaves the order alone where the tape is zero."""
    for i in range(len(items) - 1):
        j = i + below(self, len(items) - i)
        items[i], items[j] = items[j], items[i]


def install() -> None:
    methods = {"_randbelow": below, "random": fraction, "getrandbits": bits, "shuffle": shuffle}
    for name, method in methods.items():
        setattr(random.Random, name, method)
        setattr(random.SystemRandom, name, method)
        if hasattr(random, name):
            setattr(random, name, getattr(random.Random(), name))


def before_run() -> None:
    global length, most_draws
    length, most_draws = tape[LENGTH], tape[MOST_DRAWS]
    fresh.seed(tape[SEED])


install()
