"""Runs a Python generator with `random` drawing from the tape.

generator/tape.h gives the layout and the rule of a draw.
"""

import mmap
import os
import random
import sys
import types

LENGTH, MOST_DRAWS, SEED, DRAWS, HEAD = range(5)
CAPACITY = 1 << 20
WORD = 1 << 64

with open(os.environ["REFEREE_TAPE"], "r+b") as file:
    tape = memoryview(mmap.mmap(file.fileno(), 0)).cast("Q")
length, most_draws = tape[LENGTH], tape[MOST_DRAWS]
fresh_bits = random.Random(tape[SEED]).getrandbits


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


def run_script() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    sys.path[0] = os.path.dirname(path)
    main = types.ModuleType("__main__")
    main.__file__ = path
    sys.modules["referee_tape"], sys.modules["__main__"] = sys.modules["__main__"], main
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    exec(code, vars(main))


install()
run_script()
