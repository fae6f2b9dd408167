"""Runs /home/bot.py as `python3 bot.py` would: `load` once, then `play` on a copy of that interpreter."""

import os
import sys

FILE = "bot.py"
REFUSAL = "/tmp/refusal"
TRACE_STREAM = 3
JUDGES_LIBRARIES = {"numpy", "pandas", "scipy"}
# These slow modules are imported before the snapshot for warm games. Only `random` differs between processes.
PRELOADED = {"collections", "copy", "dataclasses", "enum", "fractions", "functools", "random", "re", "typing"}

code = compile("", FILE, "exec")
source_lines: list[bytes] = []


def refuse(reason: str) -> None:
    with open(REFUSAL, "w") as file:
        file.write(reason)
    os._exit(2)


def load(warm: bool) -> None:
    global code
    sys.argv[:] = [FILE]
    sys.path.append("/lib/library.zip")
    try:
        with open(FILE, "rb") as file:
            source = file.read()
        code = compile(source, FILE, "exec")
        source_lines[:] = source.splitlines()
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        refuse("".join(traceback.format_exception_only(type(error), error)))
    # The first import reads the index of the library, which no warm game then has to.
    for name in ["__future__", *PRELOADED.intersection(code.co_names)] if warm else ():
        __import__(name)


def missing_here(error: BaseException) -> "str | None":
    """What the judge has and a browser lacks, if that is why the bot failed."""
    if isinstance(error, ModuleNotFoundError) and error.name:
        is_missing = "." not in error.name and error.name in JUDGES_LIBRARIES | sys.stdlib_module_names
        return f"the module {error.name}" if is_missing else None
    if isinstance(error, RuntimeError) and "start new thread" in str(error):
        return "a thread"
    if isinstance(error, OverflowError) and any(
        words in str(error) for words in ("C ssize_t", "C long", "index-sized")
    ):
        return "lengths and indexes of over 32 bits"
    return None


def reseed() -> None:
    if "random" in sys.modules:
        sys.modules["random"].seed()


def play() -> None:
    reseed()
    bot_globals = vars(sys.modules["__main__"])
    bot_globals["__file__"] = FILE
    try:
        exec(code, bot_globals)
    except SystemExit:
        raise
    except BaseException as error:
        if what := missing_here(error):
            refuse(f"The bot needs {what}, which the judge has and this page lacks.")
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        # Python's normal shutdown is slow enough to make a crash look like a timeout.
        sys.stdout.flush()
        os._exit(1)
    sys.exit()


def play_edited(line: int, text: str) -> None:
    """Plays with one line replaced. Most edits break the bot, and nobody needs to hear how."""
    reseed()
    try:
        lines = source_lines[: line - 1] + [text.encode()] + source_lines[line:]
        exec(compile(b"\n".join(lines), FILE, "exec"), vars(sys.modules["__main__"]))
    finally:
        os._exit(0)


def load_tracer() -> None:
    """Compiles the bot again, for the command line's tracer. `trace` then takes the place of `play`."""
    global code
    with open(FILE, encoding="utf-8-sig") as source:
        code = __import__("referee_tracer").compile_with_hooks(source.read(), FILE)


def trace() -> None:
    import json

    reseed()
    with open(TRACE_STREAM, "w", buffering=1, closefd=False) as out:
        __import__("referee_tracer").trace(code, lambda snapshot: print(json.dumps(snapshot), file=out))
