"""Tells what a bot can reach, from the names in its code."""

import builtins
import dis
import re
import sys
from collections.abc import Iterator
from types import CodeType, GeneratorType, ModuleType

# None of these modules holds state that a bot can see, except `random`, which gets a new seed for each game.
STATELESS_MODULES = {
    *("__future__", "abc", "array", "bisect", "cmath", "collections", "collections.abc", "copy", "dataclasses"),
    *("enum", "fractions", "functools", "heapq", "itertools", "json", "math", "numbers", "operator", "pprint"),
    *("random", "re", "statistics", "string", "struct", "sys", "textwrap", "time", "typing"),
}
# These reach past the bot's globals, to the interpreter or to the system.
OUTWARD_NAMES = {
    *("__builtins__", "__import__", "__loader__", "breakpoint", "eval", "exec", "help", "open"),
    *("detach", "reconfigure", "process_time", "thread_time"),
}
# So do these, but only as attributes. A global variable may well be called `path`.
OUTWARD_ATTRIBUTES = set(vars(sys)) - {
    *("__doc__", "__name__", "exit", "float_info", "maxsize", "setrecursionlimit", "stderr", "stdin", "stdout"),
}
RECURSION_LIMIT = sys.getrecursionlimit()
# An edited copy that is not confined may use only these, its own names, and those of the modules above.
BUILT_IN = """
    abs all any bin bool bytearray bytes callable chr classmethod complex dict divmod enumerate exit filter float format
    frozenset hash hex id input int isinstance iter len list map max min next object ord pow print property quit range
    repr reversed round set slice sorted staticmethod str sum super tuple zip NotImplemented
    __annotations__ __doc__ __init__ __module__ __name__ __qualname__
"""
OF_SYS = """
    exit float_info maxsize setrecursionlimit stderr stdin stdout buffer flush read readline readlines write writelines
"""
TYPES = (GeneratorType, bytearray, complex, dict, float, int, list, range, set, str)


def parts(code: CodeType) -> "Iterator[CodeType]":
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from parts(inner)


def imports_if_self_contained(code: CodeType) -> "set[str] | None":
    """The bot's imports, or None unless all of its state is in its globals, so that new globals make a new game."""
    steps = [step for part in parts(code) for step in dis.get_instructions(part)]
    imports = {step.argval for step in steps if step.opname == "IMPORT_NAME"}
    names = {name for part in parts(code) for name in part.co_names}
    attributes = {step.argval for step in steps if step.opname.endswith(("_ATTR", "_METHOD", "_FROM"))}
    # After `from sys import *`, any name may be one of its attributes.
    if "sys" in imports and ("*",) in code.co_consts:
        attributes = names
    is_inward = OUTWARD_NAMES.isdisjoint(names) and OUTWARD_ATTRIBUTES.isdisjoint(attributes)
    return imports if imports <= STATELESS_MODULES and is_inward else None


def forget_game(bot_globals: "dict[str, object]", first_globals: "dict[str, object]") -> None:
    """Undoes all that a self-contained bot can have changed."""
    bot_globals.clear()
    bot_globals.update(first_globals, __annotations__={})
    sys.setrecursionlimit(RECURSION_LIMIT)


def members(owner: object) -> "Iterator[str]":
    """The public names of a module or a class, and of the classes in a module. Other modules are left out."""
    for name in dir(owner):
        value = getattr(owner, name, None)
        if not name.startswith("_") and not isinstance(value, ModuleType):
            yield name
            if isinstance(owner, ModuleType) and isinstance(value, type):
                yield from members(value)


def own_names(code: CodeType) -> "Iterator[str]":
    """What the code assigns to, and the words in its strings, which may be the fields of a class."""
    for step in dis.get_instructions(code):
        if step.opname.startswith("STORE_") and isinstance(step.argval, str):
            yield step.argval
        elif step.opname == "LOAD_CONST":
            yield from re.findall(r"\b[a-zA-Z]\w*", str(step.argval))


def uses_only_allowed_names(code: CodeType) -> bool:
    """Whether the code has no way to reach a file, a process or the network."""
    imports = imports_if_self_contained(code)
    if imports is None:
        return False
    allowed = {name for part in parts(code) for name in own_names(part)} - set(vars(builtins))
    allowed.update(BUILT_IN.split(), OF_SYS.split(), imports)
    allowed.update(name for name in vars(builtins) if name.endswith(("Error", "Exception", "Iteration")))
    for module in imports - {"sys"}:
        __import__(module)
        allowed.update(members(sys.modules[module]))
    allowed.update(name for kind in TYPES for name in members(kind))
    return all(allowed.issuperset(part.co_names) for part in parts(code))
