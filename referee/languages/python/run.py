"""Runs a copy of a bot as if it were the user's file, which may be saved meanwhile: run.py COPY FILE"""

import os
import sys

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from types import TracebackType

COPY, FILE = sys.argv[1:]
with open(COPY, encoding="utf-8") as source:
    TEXT = source.read()
# These are newer than the judge's Python. language.toml names them too.
for module, function in ("itertools", "batched"), ("math", "sumprod"), ("math", "fma"), ("copy", "replace"):
    if module in TEXT and function in TEXT:
        vars(__import__(module)).pop(function, None)
USUAL_MODULES = set(sys.modules) - {"run"}
CODE = compile(TEXT, FILE, "exec")
FIRST_MAIN = sys.modules["__main__"]  # kept alive after it is replaced


def become_bot() -> "dict[str, object]":
    """Makes the interpreter look as `python3 FILE` leaves it. Returns the bot's globals."""
    main = type(sys)("__main__")
    vars(main).update((key, value) for key, value in vars(FIRST_MAIN).items() if key.startswith("__"))
    loader = type(vars(FIRST_MAIN)["__loader__"])("__main__", FILE)
    vars(main).update(__doc__=None, __file__=FILE, __loader__=loader)
    for name in set(sys.modules) - USUAL_MODULES:
        del sys.modules[name]
    sys.modules["__main__"] = main
    sys.argv[:] = [FILE]
    if hasattr(sys, "orig_argv"):
        del sys.orig_argv[-3:-1]
    del sys.path[0]
    # The folder comes last, so that no file in it can stand in for a module that the judge has.
    sys.path.append(os.path.dirname(os.path.realpath(FILE)))
    return vars(main)


def file_is_as_copied() -> bool:
    try:
        with open(FILE, encoding="utf-8") as file:
            return file.read() == TEXT
    except (OSError, ValueError):
        return False


def show(error: BaseException, trace: "TracebackType | None") -> None:
    """Python's own report has the best hints, but it reads the lines from the disk."""
    if sys.excepthook is not sys.__excepthook__ or file_is_as_copied():
        sys.excepthook(type(error), error, trace)
        return
    import linecache
    import traceback

    linecache.cache[FILE] = (len(TEXT), None, [line + "\n" for line in TEXT.split("\n")], FILE)
    traceback.print_exception(type(error), error, trace)


def play(bot_globals: "dict[str, object]") -> None:
    """An uncaught exception ends the bot as usual, less this file's frame in the traceback."""
    try:
        exec(CODE, bot_globals)
        return
    except SystemExit:
        raise
    except BaseException as uncaught:
        error = uncaught
    trace = error.__traceback__ and error.__traceback__.tb_next
    show(error.with_traceback(trace), trace)
    if isinstance(error, KeyboardInterrupt):
        # Python must see this exception itself, to exit as it does on SIGINT.
        sys.excepthook = lambda *_: None
        raise error
    sys.exit(1)


if __name__ == "__main__":
    play(become_bot())
