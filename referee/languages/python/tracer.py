"""Plays recorded games again, and reports the bot's numbers: tracer.py COPY FILE GAMES

It judges nothing. languages/README.md describes GAMES, and the lines of JSON that this prints.

To know which lines ran, it adds a call to each assignment and each test. Unlike `sys.settrace`,
that also sees an assignment that changes nothing, and it keeps a long loop quick.
"""

from __future__ import annotations

import ast
import io
import json
import operator
import os
import sys
from collections import Counter, deque
from collections.abc import Callable, Iterator
from types import CodeType, FrameType, GeneratorType, ModuleType
from typing import Any

HOOKS = "__tracer__"
OPENING_LINES = 3
MAX_DEPTH = 3
MAX_VARIABLES = 200
MAX_ENTRIES = 16
# A list up to this long is taken for a few separate variables, and not only for a list of candidates.
MAX_ITEMS = 4
MAX_COLLECTION = 100_000
COLLECTIONS = (list, tuple, set, frozenset, range, deque)
CHANGING_METHODS = {"remove", "discard", "pop", "popleft", "clear", "append", "extend", "add", "update"}

Snapshot = dict[str, Any]


def has_no_effect(node: ast.AST) -> bool:
    """Whether the expression can be evaluated a second time, because it calls nothing."""
    return not any(isinstance(part, (ast.Call, ast.NamedExpr, ast.Yield, ast.Await)) for part in ast.walk(node))


def last_name(node: ast.expr) -> str:
    """The word by which other lines mention this place: `low` for `self.low[axis]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return getattr(node, "attr", getattr(node, "id", ""))


def places_written(target: ast.expr) -> Iterator[ast.expr]:
    if isinstance(target, (ast.Tuple, ast.List)):
        for element in target.elts:
            yield from places_written(element)
    elif not isinstance(target, ast.Starred):
        yield target


def collections_changed(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.Delete):
        return [target.value for target in node.targets if isinstance(target, ast.Subscript)]
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        method = node.value.func
        if isinstance(method, ast.Attribute) and (method.attr in CHANGING_METHODS or method.attr.endswith("_update")):
            return [method.value]
    return []


def hook(call: str, at: ast.stmt) -> ast.stmt:
    # In `a = a[0] = 1`, the second look at `a[0]` may fail, which must not end the bot.
    statement = ast.parse(f"try: {HOOKS}.{call}\nexcept Exception: pass").body[0]
    for part in ast.walk(statement):
        ast.copy_location(part, at)
    return statement


def call(method: str, *arguments: Any) -> ast.expr:
    values = [it if isinstance(it, ast.expr) else ast.Constant(it) for it in arguments]
    return ast.Call(ast.Attribute(ast.Name(HOOKS, ast.Load()), method, ast.Load()), values, [])


class AddHooks(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        self.generic_visit(node)
        if isinstance(node, ast.NamedExpr):
            return call("written", node.lineno, node.target.id, node)
        if isinstance(node, (ast.If, ast.IfExp)):
            node.test = call("tested", node.test.lineno, node.test)
        if not isinstance(node, ast.stmt):
            return node
        if isinstance(node, ast.FunctionDef):
            node.body.insert(ast.get_docstring(node) is not None, hook("entered()", node))
        elif isinstance(node, ast.Return) and node.value:
            node.value = call("returned", node.lineno, node.value)
        method, places = "changed", collections_changed(node)
        if isinstance(node, ast.Assign):
            method, places = "written", [place for target in node.targets for place in places_written(target)]
        elif isinstance(node, (ast.AugAssign, ast.AnnAssign)) and node.value:
            method, places = "written", [node.target]
        calls = (f"{method}({node.lineno}, {last_name(it)!r}, {ast.unparse(it)})" for it in places if has_no_effect(it))
        return [node, *(hook(it, node) for it in calls)]


def as_number(value: Any) -> float | None:
    """NumPy's numbers count too, and booleans do not."""
    if not isinstance(value, float):
        if isinstance(value, bool) or not hasattr(value, "__index__") or getattr(value, "ndim", 0) > 0:
            return None
        value = operator.index(value)
    return float(value) if abs(value) < 1e9 else None


def extent(items: Any) -> list[float] | None:
    """The least and the greatest, if the items are numbers."""
    try:
        low, high = as_number(min(items)), as_number(max(items))
    except (TypeError, ValueError):
        return None
    return None if low is None or high is None else [low, high]


def summarise(value: Any) -> Any:
    """A number, the extent of a collection of numbers, or both extents of a collection of pairs."""
    if type(value).__name__ == "ndarray" and value.size <= MAX_COLLECTION:
        value = value.tolist()
    if not isinstance(value, COLLECTIONS):
        return as_number(value)
    if not 0 < len(value) <= MAX_COLLECTION:
        return None
    if all(isinstance(item, (tuple, list)) and len(item) == 2 for item in value):
        extents = [extent(coordinates) for coordinates in zip(*value)]
        return extents if all(extents) else None
    return extent(value)


def parts(value: Any) -> Iterator[tuple[str, Any]]:
    """The items, entries or attributes of a small thing: how each is written, and its value."""
    if isinstance(value, (list, tuple)) and len(value) <= MAX_ITEMS:
        fields = getattr(value, "_fields", None)
        yield from ((f".{fields[key]}" if fields else f"[{key}]", item) for key, item in enumerate(value))
    elif isinstance(value, dict) and len(value) <= MAX_ENTRIES:
        yield from ((f"[{key!r}]", item) for key, item in value.items() if isinstance(key, (str, int)))
    elif getattr(value, "__module__", None) == "__main__" or type(value).__name__ == "SimpleNamespace":
        slots = getattr(type(value), "__slots__", ())
        attributes = {name: getattr(value, name, None) for name in slots} | dict(getattr(value, "__dict__", {}))
        yield from ((f".{name}", item) for name, item in attributes.items() if not name.startswith("__"))


def numbers_in(value: Any) -> list[float]:
    """The value itself, or the numbers that it directly holds, or the extent of a long list of them."""
    if isinstance(value, COLLECTIONS) and MAX_ITEMS < len(value) <= MAX_COLLECTION:
        return extent(value) or []
    numbers = [as_number(value), *(as_number(part) for _, part in parts(value))]
    return [number for number in numbers if number is not None]


def variables_in(frames: list[FrameType]) -> dict[str, Any]:
    """Of two variables of one name, that of the inner frame is taken. An object goes by its outermost name."""
    values = [value for frame in frames for value in frame.f_locals.values()]
    paused = [value.gi_frame for value in values if isinstance(value, GeneratorType) and value.gi_frame]
    named = {name: value for frame in reversed(frames + paused) for name, value in frame.f_locals.items()}
    variables: dict[str, Any] = {}
    seen: set[int] = set()

    def add(name: str, value: Any, depth: int) -> None:
        if id(value) in seen or len(variables) >= MAX_VARIABLES or name.startswith("__"):
            return
        if not isinstance(value, (int, float, tuple, range)):
            seen.add(id(value))
        if (summary := summarise(value)) is not None:
            variables[name] = {"value": summary}
        for path, part in parts(value) if depth else ():
            add(name + path, part, depth - 1)

    for name, value in named.items():
        add(name, value, MAX_DEPTH)
    return variables


class GameOver(BaseException):
    """Takes the bot out of its loop when the recorded game has no more input."""


class Tracer(io.RawIOBase):
    """Stands in for the bot's stdin and stdout, to see each line that it reads and writes."""

    def __init__(self, file: str, report: Callable[[Snapshot], None]) -> None:
        self.file, self.report = file, report
        self.stdin, self.stdout = sys.stdin, sys.stdout
        self.lines_read = 0
        self.unfinished_line = ""
        # The line of the source that began to print it.
        self.printing_line: int | None = None
        self.turn = 0
        # The writes since the last snapshot, by line, name, kind and caller. A loop leaves only its last.
        self.log: dict[tuple[int, str, bool, int], Any] = {}

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if self.lines_read == OPENING_LINES and self.turn == 0:
            self.snapshot("start", sys._getframe())
        self.lines_read += 1
        line = self.stdin.readline().encode()
        if not line:
            self.snapshot("stop", sys._getframe(), line=self.printing_line if self.unfinished_line else None)
            raise GameOver
        buffer[: len(line)] = line
        return len(line)

    def write(self, data: Any) -> int:
        if not self.unfinished_line:
            self.printing_line = next((frame.f_lineno for frame in self.own_frames(sys._getframe())), None)
        *answers, self.unfinished_line = (self.unfinished_line + bytes(data).decode(errors="replace")).split("\n")
        for answer in answers:
            if self.turn == 0:
                self.snapshot("start", sys._getframe())
            self.snapshot("answer", sys._getframe(), answer, self.printing_line)
            print(answer, file=self.stdout, flush=True)
        return len(data)

    def note(self, line: int, name: str, value: Any, is_argument: bool = False) -> None:
        caller = sys._getframe(2).f_back
        key = (line, name, is_argument, caller.f_lasti if caller else 0)
        self.log.pop(key, None)
        self.log[key] = value[:] if type(value) is list and len(value) <= MAX_ITEMS else value

    def written(self, line: int, name: str, value: Any) -> Any:
        self.note(line, name, value)
        return value

    def changed(self, line: int, name: str, holder: Any) -> None:
        # The bot's own method of a name such as `update` reports its writes itself.
        if isinstance(holder, (*COLLECTIONS, dict)):
            self.note(line, name, holder)

    def tested(self, line: int, outcome: Any) -> Any:
        self.note(line, "?", None)
        return outcome

    def entered(self) -> None:
        frame = sys._getframe(1)
        caller = frame.f_back
        if not caller or caller.f_code.co_filename != self.file:
            return
        for name in frame.f_code.co_varnames[: frame.f_code.co_argcount]:
            self.note(caller.f_lineno, name, frame.f_locals[name], is_argument=True)

    def returned(self, line: int, value: Any) -> Any:
        self.note(line, sys._getframe(1).f_code.co_name, value)
        return value

    def own_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            if frame.f_code.co_filename == self.file:
                yield frame
            frame = frame.f_back

    def snapshot(self, event: str, innermost: FrameType, answer: str = "", line: int | None = None) -> None:
        frames = list(self.own_frames(innermost))
        writes = [
            {"line": line, "name": name, "values": numbers_in(value), "is_argument": is_argument}
            for (line, name, is_argument, _), value in self.log.items()
        ]
        line = line or (frames[0].f_lineno if frames else None)
        variables = variables_in(frames)
        self.report({"event": event, "answer": answer, "line": line, "variables": variables, "writes": writes})
        self.log.clear()
        self.turn += 1


def compile_with_hooks(source: str, file: str) -> CodeType:
    return compile(ast.fix_missing_locations(AddHooks().visit(ast.parse(source))), file, "exec", dont_inherit=True)


def trace(code: CodeType, report: Callable[[Snapshot], None]) -> None:
    """Runs the bot on `sys.stdin` and `sys.stdout`, until it ends, crashes or has read all of its input."""
    tracer = Tracer(code.co_filename, report)
    bot = ModuleType("__main__")
    vars(bot).update({"__file__": code.co_filename, HOOKS: tracer})
    main, sys.modules["__main__"] = sys.modules["__main__"], bot
    sys.stdin = io.TextIOWrapper(io.BufferedReader(tracer), encoding="utf-8")
    sys.stdout = io.TextIOWrapper(tracer, encoding="utf-8", write_through=True)
    streams = sys.stdin, sys.stdout  # either would close the tracer once it is collected
    try:
        exec(code, vars(bot))
    except GameOver:
        pass
    except (Exception, SystemExit) as error:
        deepest = error.__traceback__
        while deepest and deepest.tb_next:
            deepest = deepest.tb_next
        if deepest:
            tracer.snapshot("stop", deepest.tb_frame)
    finally:
        sys.modules["__main__"], sys.stdin, sys.stdout = main, tracer.stdin, tracer.stdout
        del streams


def report_busiest_line(file: str, report: Callable[[Snapshot], None]) -> None:
    """Looks at the bot thirty times from another thread, reports where it mostly was, and ends the tracer."""
    import threading
    import time

    def watch(thread: int) -> None:
        lines: Counter[int] = Counter()
        for _ in range(30):
            time.sleep(0.01)
            frame: FrameType | None = sys._current_frames()[thread]
            while frame and frame.f_code.co_filename != file:
                frame = frame.f_back
            lines.update([frame.f_lineno] if frame else [])
        for line, _ in lines.most_common(1):
            report({"event": "stop", "line": line})
        os._exit(0)

    threading.Thread(target=watch, args=[threading.get_ident()], daemon=True).start()


def main() -> None:
    copy, file, listing = sys.argv[1:]
    with open(copy, encoding="utf-8-sig") as source, open(listing, encoding="utf-8") as games_file:
        try:
            code, games = compile_with_hooks(source.read(), file), json.load(games_file)
        except RecursionError:
            sys.exit("one of its expressions is too long")
    print(json.dumps({"event": "source"}))
    sys.argv[:] = [file]
    sys.path[:] = [*sys.path[1:], os.path.dirname(os.path.realpath(file))]
    out = sys.stdout
    for index, game in enumerate(games):
        turns_left = game["turns"]

        def report(snapshot: Snapshot, index: int = index, timed_out: bool = game["timed_out"]) -> None:
            nonlocal turns_left
            print(json.dumps({"game": index, **snapshot}), file=out, flush=True)
            turns_left -= snapshot["event"] == "answer"
            if timed_out and turns_left == 1 and snapshot["event"] == "answer":
                report_busiest_line(file, report)
            if turns_left == 0 and snapshot["event"] == "answer":
                raise GameOver

        if game["timed_out"] and turns_left == 1:
            report_busiest_line(file, report)
        sys.stdin, sys.stdout = io.StringIO(game["input"]), io.StringIO()
        trace(code, report)


if __name__ == "__main__":
    main()
