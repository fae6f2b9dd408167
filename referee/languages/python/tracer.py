"""Runs a bot, and notes its variables at each answer: tracer.py COPY FILE GAMES

It judges nothing. `trace` hands on a snapshot for each answer, and one for a crash:

    {"answer": "4 7", "variables": {"low[0]": {"value": {"number": 3}, "line": 12, "turn": 2}}}

To know which line wrote a variable, it adds a call after each assignment. Unlike `sys.settrace`,
that also sees an assignment that changes nothing, and it keeps a long loop quick.
"""

from __future__ import annotations

import ast
import io
import json
import operator
import os
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from types import FrameType, GeneratorType, ModuleType
from typing import Any

HOOK = "__written__"
DEPTH = 3
MAX_VARIABLES = 300
MAX_ITEMS = 16
MAX_COLLECTION = 1_000_000
COLLECTIONS = (list, tuple, set, frozenset, range, deque)
CHANGING_METHODS = {"remove", "discard", "pop", "popleft", "clear", "append", "extend", "add", "update"}

Snapshot = dict[str, Any]
# The count of writes so far, the line and the turn.
Write = tuple[int, int, int]


def is_plain(node: ast.AST) -> bool:
    """Whether evaluating it once more calls nothing."""
    return not any(isinstance(part, (ast.Call, ast.NamedExpr, ast.Yield, ast.Await)) for part in ast.walk(node))


def places_written(target: ast.expr) -> Iterator[str]:
    """For each place that `target` names, the hook's arguments: a container and a key in it, or a variable."""
    if isinstance(target, (ast.Tuple, ast.List)):
        for element in target.elts:
            yield from places_written(element)
    elif isinstance(target, ast.Name):
        yield f"None, {target.id!r}, {target.id}"
    elif isinstance(target, ast.Attribute) and is_plain(target):
        yield f"{ast.unparse(target.value)}, {target.attr!r}"
    elif isinstance(target, ast.Subscript) and is_plain(target):
        is_slice = any(isinstance(part, ast.Slice) for part in ast.walk(target.slice))
        yield f"{ast.unparse(target.value)}, {'...' if is_slice else '(' + ast.unparse(target.slice) + ')'}"


class AddHooks(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        places: list[str] = []
        if isinstance(node, ast.Assign):
            places = [place for target in node.targets for place in places_written(target)]
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign)) and node.value:
            places = list(places_written(node.target))
        elif isinstance(node, ast.Delete):
            holders = [target.value for target in node.targets if isinstance(target, ast.Subscript)]
            places = [f"{ast.unparse(holder)}, ..." for holder in holders if is_plain(holder)]
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            method = node.value.func
            if isinstance(method, ast.Attribute) and is_plain(method):
                if method.attr in CHANGING_METHODS or method.attr.endswith("_update"):
                    places = [f"{ast.unparse(method.value)}, ..."]
        if not places or not isinstance(node, ast.stmt):
            return node
        # In `a = a[0] = 1`, the second look at `a[0]` may fail, which must not end the bot.
        hooks = [ast.parse(f"try: {HOOK}({node.lineno}, {place})\nexcept Exception: pass").body[0] for place in places]
        for part in (part for hook in hooks for part in ast.walk(hook)):
            ast.copy_location(part, node)
        return [node, *hooks]


def scope(frame: FrameType, name: str) -> str:
    code = frame.f_code
    if name in code.co_cellvars or name in code.co_freevars:
        return "<closure>"
    return code.co_name if name in code.co_varnames else "<module>"


def as_number(value: Any) -> float | None:
    """NumPy's numbers count too."""
    if isinstance(value, float):
        return float(value) if abs(value) < 1e9 else None
    try:
        number = operator.index(value)
    except TypeError:
        return None
    return None if isinstance(value, bool) or abs(number) >= 1e9 else number


def summarise(value: Any, bomb: tuple[int, int]) -> Any:
    """A number, or what matters of a collection of numbers or of pairs; else None."""
    if (number := as_number(value)) is not None:
        return {"number": number}
    if type(value).__name__ == "ndarray" and 0 < value.ndim and value.size <= MAX_COLLECTION:
        value = value.tolist()
    if not isinstance(value, COLLECTIONS) or len(value) > MAX_COLLECTION:
        return None
    if not value:
        return "empty"
    if all(type(item) is int for item in value) and -1e9 < min(value) and max(value) < 1e9:
        found = {"has_x": bomb[0] in value, "has_y": bomb[1] in value}
        return {"numbers": {"count": len(value), "min": min(value), "max": max(value), **found}}
    if all(isinstance(item, (tuple, list)) and len(item) == 2 for item in value):
        return {"pairs": {"count": len(value), "has_bomb": bomb in value or list(bomb) in value}}
    return None


def parts(value: Any) -> Iterator[tuple[str, Any, Any]]:
    """The items, entries or attributes of a small thing: how each is written, its key, and its value."""
    if isinstance(value, (list, tuple)) and len(value) <= 4:
        fields = getattr(value, "_fields", None)
        yield from ((f".{fields[key]}" if fields else f"[{key}]", key, item) for key, item in enumerate(value))
    elif isinstance(value, dict) and len(value) <= MAX_ITEMS:
        yield from ((f"[{key!r}]", key, item) for key, item in value.items() if isinstance(key, (str, int)))
    elif getattr(value, "__module__", None) == "__main__" or type(value).__name__ == "SimpleNamespace":
        slots = getattr(type(value), "__slots__", ())
        attributes = {name: getattr(value, name, None) for name in slots} | dict(getattr(value, "__dict__", {}))
        yield from ((f".{name}", name, item) for name, item in attributes.items() if not name.startswith("__"))


class Tracer(io.RawIOBase):
    """Stands in for the bot's stdout, to see each answer before the referee does."""

    def __init__(self, file: str, bomb: tuple[int, int], keep: Callable[[Snapshot], None]) -> None:
        self.file, self.bomb, self.keep = file, bomb, keep
        self.stdout = sys.stdout
        self.line = ""
        self.turn = 1
        self.count = 0
        self.writes: dict[tuple[Any, Any], Write] = {}
        self.last_of_name: dict[str, tuple[str, Any, Write]] = {}

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        *answers, self.line = (self.line + bytes(data).decode(errors="replace")).split("\n")
        for answer in answers:
            self.snapshot(answer, [frame for frame, _ in traceback.walk_stack(sys._getframe())])
            self.turn += 1
            print(answer, file=self.stdout, flush=True)
        return len(data)

    def written(self, line: int, container: Any, key: Any, value: Any = None) -> None:
        """With no container, `key` is a variable's name. `...` stands for all of the container."""
        self.count += 1
        write = (self.count, line, self.turn)
        if container is not None:
            self.writes[id(container), key] = write
            return
        owner = scope(sys._getframe(1), key)
        # `low, high = narrow(low, high)` only passes on what a line of `narrow` wrote.
        last_owner, last_value, (_, last_line, last_turn) = self.last_of_name.get(key, (owner, None, write))
        if last_owner != owner and last_value is value and last_turn == self.turn:
            write = (self.count, last_line, self.turn)
        self.writes[owner, key] = write
        self.last_of_name[key] = (owner, value, write)

    def snapshot(self, answer: str, frames: list[FrameType]) -> None:
        """Of two variables of one name, that of the earlier frame is taken."""
        frames = [frame for frame in frames if frame.f_code.co_filename == self.file]
        values = [value for frame in frames for value in frame.f_locals.values()]
        frames += [value.gi_frame for value in values if isinstance(value, GeneratorType) and value.gi_frame]
        named: dict[str, tuple[Any, Write | None]] = {}
        for frame in frames:
            for name, value in frame.f_locals.items():
                if not name.startswith("__"):
                    named.setdefault(name, (value, self.writes.get((scope(frame, name), name))))

        variables: dict[str, Any] = {}
        queue = deque((name, value, write, DEPTH) for name, (value, write) in named.items())
        while queue and len(variables) < MAX_VARIABLES:
            name, value, write, depth = queue.popleft()
            write = latest(write, self.writes.get((id(value), ...)))
            if (summary := summarise(value, self.bomb)) is not None:
                _, line, turn = write or (0, None, None)
                variables[name] = {"value": summary, "line": line, "turn": turn}
            for path, key, part in parts(value) if depth else ():
                queue.append((name + path, part, latest(write, self.writes.get((id(value), key))), depth - 1))
        self.keep({"answer": answer, "variables": variables})


def latest(*writes: Write | None) -> Write | None:
    return max(filter(None, writes), default=None)


def trace(source: str, file: str, bomb: tuple[int, int], keep: Callable[[Snapshot], None]) -> None:
    """Runs the bot on `sys.stdin` and `sys.stdout` until it ends or crashes, as it does at the end of its input."""
    code = compile(ast.fix_missing_locations(AddHooks().visit(ast.parse(source))), file, "exec", dont_inherit=True)
    tracer = Tracer(file, bomb, keep)
    bot = ModuleType("__main__")
    vars(bot).update({"__file__": file, HOOK: tracer.written})
    main = sys.modules["__main__"]
    sys.modules["__main__"], sys.stdout = bot, io.TextIOWrapper(tracer, encoding="utf-8", write_through=True)
    try:
        exec(code, vars(bot))
    except (Exception, SystemExit) as error:
        tracer.snapshot("", [frame for frame, _ in traceback.walk_tb(error.__traceback__)][::-1])
    finally:
        sys.modules["__main__"], sys.stdout = main, tracer.stdout


def main() -> None:
    copy, file, games = sys.argv[1:]
    sys.argv[:] = [file]
    sys.path[0] = os.path.dirname(os.path.realpath(file))
    with open(copy, encoding="utf-8-sig") as source, open(games, encoding="utf-8") as listing:
        text, out = source.read(), sys.stdout
        for game in json.load(listing):
            snapshots: list[Snapshot] = []
            sys.stdin, sys.stdout = io.StringIO(game["input"]), io.StringIO()
            trace(text, file, tuple(game["bomb"]), snapshots.append)
            print(json.dumps({"snapshots": snapshots}), file=out, flush=True)


if __name__ == "__main__":
    main()
