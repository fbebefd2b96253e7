"""Runs before a Python program, and compiles it so that it writes a trace.

run/trace.h gives the layout. A builtin hides its loop, so what it is given counts as work.
"""

import ast
import builtins
import collections
import mmap
import os
from types import CodeType
from typing import Any

EDGES, SITES = 4096, 512
MOST_STEPS, STEPS, HEAD = range(3)
LEFT, RIGHT, GAP, RELATIONS, SITE_SIZE = range(5)
LARGE = 1 << 62
READ_THEIR_ARGUMENT = set(
    """Counter all any deepcopy deque dict difference extend frozenset heapify intersection join
    list max min set sorted sum tuple union update""".split()
)
READ_THEIR_OBJECT = set(
    "copy count find index insert remove replace reverse rfind sort union".split()
)
SEQUENCES: "set[type]" = {list, tuple, str, bytes, bytearray, collections.deque}
CONTAINERS = SEQUENCES | {set, frozenset, dict, collections.Counter, collections.defaultdict}

with open(os.environ["REFEREE_TRACE"], "r+b") as file:
    memory = memoryview(mmap.mmap(file.fileno(), 0))
words = memory[: 8 * (HEAD + SITES * SITE_SIZE)].cast("q")
hits = memory[words.nbytes :].cast("I")
steps_left = 0
earlier: object = None  # the operand to the left of the one that comes next


def stop() -> None:
    words[STEPS] = words[MOST_STEPS] + 1
    os._exit(0)


def edge(place: int) -> bool:
    global steps_left
    hits[place] += 1
    steps_left -= 1
    if steps_left < 0:
        stop()
    return True


def weigh(place: int, value: Any, kinds: "set[type]" = CONTAINERS) -> Any:
    global steps_left
    kind = type(value)
    size = value.bit_length() >> 7 if kind is int else len(value) if kind in kinds else 0
    if size:
        hits[place] = min(hits[place] + size, 1 << 30)
        steps_left -= size >> 5
        if steps_left < 0:
            stop()
    return value


def search(place: int, value: object) -> object:
    return weigh(place, value, SEQUENCES)


def compare(site: int, left: Any, right: Any) -> None:
    if type(left) is not int or type(right) is not int:
        if type(left) is not str or type(right) is not str or len(left) != 1 or len(right) != 1:
            return
        left, right = ord(left), ord(right)
    words[site + RELATIONS] |= 1 if left < right else 2 if left == right else 4
    gap = abs(left - right)
    if 0 < gap < (words[site + GAP] or LARGE) and -LARGE < left < LARGE:
        words[site + LEFT], words[site + RIGHT], words[site + GAP] = left, right, gap


def first(_: int, value: object) -> object:
    global earlier
    earlier = value
    return value


def operand(place: int, value: object) -> object:
    global earlier
    compare(HEAD + place % SITES * SITE_SIZE, earlier, value)
    earlier = value
    return value


def remainder(place: int, left: Any, right: Any) -> Any:
    rest = left % right
    if type(rest) is int and type(right) is int:
        multiple = left - rest + (right if 2 * rest > right else 0)
        compare(HEAD + place % SITES * SITE_SIZE, left, multiple)
    return rest


class Probes(ast.NodeTransformer):
    def __init__(self) -> None:
        self.count = 0

    def call(self, probe: Any, *values: ast.expr) -> ast.expr:
        self.count += 1
        name = f"__{probe.__name__}__"
        setattr(builtins, name, probe)
        return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(self.count % EDGES), *values], [])

    def counted(self, value: ast.expr) -> ast.expr:
        return ast.BoolOp(ast.And(), [self.call(edge), value])

    def visit(self, node: ast.AST) -> ast.AST:
        if type(node).__name__.startswith("Match") and not isinstance(node, ast.stmt):
            return node
        self.generic_visit(node)
        if isinstance(node, (ast.If, ast.For, ast.While, ast.FunctionDef, ast.ExceptHandler)):
            node.body.insert(0, ast.Expr(self.call(edge)))
        if isinstance(node, ast.If):
            node.orelse.insert(0, ast.Expr(self.call(edge)))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, self.call(edge))
        elif isinstance(node, ast.IfExp):
            node.body, node.orelse = self.counted(node.body), self.counted(node.orelse)
        elif isinstance(node, ast.BoolOp):
            node.values[1:] = map(self.counted, node.values[1:])
        elif isinstance(node, ast.Compare):
            self.watch_operands(node)
        elif isinstance(node, ast.Call):
            self.weigh_call(node)
        elif isinstance(node, ast.AugAssign) and not isinstance(node.value, ast.Constant):
            node.value = self.call(weigh, node.value)
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod):
            return self.call(remainder, node.left, node.right)
        elif isinstance(node, ast.expr) and self.makes_a_copy(node):
            return self.call(weigh, node)
        return node

    @staticmethod
    def makes_a_copy(node: ast.expr) -> bool:
        if isinstance(node, ast.Subscript):
            return isinstance(node.slice, ast.Slice) and isinstance(node.ctx, ast.Load)
        return isinstance(node, ast.BinOp) and (
            isinstance(node.op, (ast.Mult, ast.Pow, ast.LShift, ast.BitOr))
            or ast.List in (type(node.left), type(node.right))
        )

    def watch_operands(self, node: ast.Compare) -> None:
        if isinstance(node.ops[-1], (ast.In, ast.NotIn)):
            node.comparators[-1] = self.call(search, node.comparators[-1])
        elif not isinstance(node.ops[0], (ast.Is, ast.IsNot)):
            node.left = self.call(first, node.left)
            node.comparators = [self.call(operand, value) for value in node.comparators]

    def weigh_call(self, node: ast.Call) -> None:
        name = getattr(node.func, "id", getattr(node.func, "attr", ""))
        is_plain = len(node.args) == 1 and not isinstance(node.args[0], ast.Starred)
        # A search from a given place may end at once, but not before it has read what it seeks.
        goes_on = name in ("find", "startswith") and len(node.args) > 1
        if (is_plain and name in READ_THEIR_ARGUMENT) or goes_on:
            node.args[0] = self.call(weigh, node.args[0])
        elif isinstance(node.func, ast.Attribute) and name in READ_THEIR_OBJECT:
            node.func.value = self.call(weigh, node.func.value)
        elif isinstance(node.func, ast.Attribute) and name == "pop" and is_plain:
            node.func.value = self.call(search, node.func.value)


def compiled(path: str) -> CodeType:
    with open(path, "rb") as source:
        tree = Probes().visit(ast.parse(source.read(), path))
    assert isinstance(tree, ast.Module)
    code: CodeType = compile(ast.fix_missing_locations(tree), path, "exec")
    return code


def before_run() -> None:
    global steps_left
    steps_left = words[MOST_STEPS]
