"""The changes that can be made to a C file, one operator, constant or statement at a time."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

TARGETS = [
    "src/base/scanner.c", "src/base/scanner_number.c", "src/base/block.h", "src/base/lanes.h", "src/base/bit_writer.h",
    "src/*/fast.c", "src/*/read.c", "src/*/kernel_*", "src/mine/regions.c", "src/mine/graph/*",
]

# clang-format puts spaces round binary operators, which tells them from pointers and signs.
OPERATORS = {
    "+": "-", "-": "+", "*": "+", "/": "*", "%": "/", "<<": ">>", ">>": "<<",
    "&": "|", "|": "&", "^": "|", "&&": "||", "||": "&&",
    "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==",
    "+=": "-=", "-=": "+=", "|=": "&=", "&=": "|=", "^=": "|=",
}
WORDS = {"true": "false", "false": "true", "MIN": "MAX", "MAX": "MIN", "~": "", "!": ""}

NOT_CODE = re.compile(r'//.*|"(\\.|[^"\\])*"|\'(\\.|[^\'\\])*\'')
TOKEN = re.compile(r"(?<= )[-+*/%<>&|^=!]+(?= |$)|\b\d+\b(?!\.)|\b(?:true|false|MIN|MAX)\b|[~!](?!=)")
ARRAY_LENGTH = re.compile(r"^\s+(?!return)(?:\w+ )+\w+\[[^]]*$")
STATEMENT = re.compile(r"\s+(?:[*(\w][^ ]*(?:\[.*\])? [-+*/|&^]?= .*|\w+\(.*\)|[^ ]*(?:\+\+|--)[^ ]*|break|continue);$")


@dataclass(frozen=True)
class Mutant:
    path: str
    line: int
    before: str
    after: str

    @property
    def key(self) -> tuple[str, str, str]:
        """Stays the same when other lines of the file change."""
        return self.path, self.before.strip(), self.after.strip()


def changes(line: str) -> Iterator[str]:
    code = NOT_CODE.sub(lambda found: "_" * len(found[0]), line)
    if re.match(r"\s*(#|_Static_assert)", code):
        return
    for token in TOKEN.finditer(code):
        text = token[0]
        # An array that is too long is no bug, so a length goes down where other constants go up.
        step = -1 if ARRAY_LENGTH.search(code, 0, token.start()) else 1
        new = str(int(text) + step) if text.isdigit() else (OPERATORS | WORDS).get(text)
        if new is not None:
            yield line[: token.start()] + new + line[token.end() :]
    if STATEMENT.match(code.rstrip("_ ")) and code.count("(") == code.count(")"):
        yield ";"


def all_mutants(root: Path) -> list[Mutant]:
    """In an order that looks random and is always the same, so any prefix is a fair sample."""
    found = [
        Mutant(str(path.relative_to(root)), number, line, after)
        for pattern in TARGETS
        for path in sorted(root.glob(pattern))
        for number, line in enumerate(path.read_text().splitlines(), 1)
        for after in changes(line)
    ]
    return sorted(found, key=lambda mutant: hashlib.sha256(repr(mutant.key).encode()).digest())


def read_reasons(path: Path) -> dict[tuple[str, str, str], str]:
    """Each paragraph is a file, the line before, the line after, and why no answer changes."""
    reasons = {}
    for paragraph in path.read_text().strip().split("\n\n")[1:]:
        file, before, after, *reason = paragraph.splitlines()
        if not reason:
            raise ValueError(f"{path}: no reason for {after}")
        reasons[file, before[2:], after[2:]] = " ".join(reason)
    return reasons
