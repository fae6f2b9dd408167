"""Tells whether all of a bot's state is in its own globals, so that new globals make a new game."""

import dis
import sys
from types import CodeType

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
    *set(vars(sys)) - {"__doc__", "__name__", "exit", "float_info", "maxsize", "stderr", "stdin", "stdout"},
}


def names_and_imports(code: CodeType) -> "tuple[set[str], set[str]]":
    names = set(code.co_names)
    imports = {step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME"}
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            more_names, more_imports = names_and_imports(inner)
            names |= more_names
            imports |= more_imports
    return names, imports


def imports_if_self_contained(code: CodeType) -> "set[str] | None":
    """The modules that the bot imports, or None unless it is self-contained."""
    names, imports = names_and_imports(code)
    return imports if imports <= STATELESS_MODULES and not names & OUTWARD_NAMES else None
