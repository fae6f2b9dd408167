"""Starts once, and forks before any of the bot's code has run: warm.py COPY FILE

A child plays one game, or many if the bot is self-contained. languages/README.md has the protocol.
"""

# `run` comes first, since it records which modules are loaded.
import run
import self_contained

import gc
import io
import os
import sys

BEGIN, END = b"\x02", b"\x03"


def serve() -> None:
    """Returns only in a child. Once the referee has gone, a write fails and ends us."""
    gc.freeze()  # or a child's collections would copy every page
    while child := os.fork():
        os.write(1, b"\0warm ended %d\n" % os.waitpid(child, 0)[1])


def await_game(ready: bytes) -> None:
    os.write(1, b"\0warm %b\n" % ready)
    while (byte := os.read(0, 1)) != BEGIN:
        if not byte:
            os._exit(0)


def play_one(bot_globals: "dict[str, object]") -> None:
    # The referee signals the group, so it learns the pid only once that exists.
    os.setpgid(0, 0)
    for stream in range(3):
        os.set_blocking(stream, True)  # whatever the last game did
    await_game(b"ready %d" % os.getpid())
    run.play(bot_globals)


class Input(io.FileIO):
    """Raises at the game's end, which takes the bot out of its loop."""

    game_is_over = False

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        if self.game_is_over:  # the bot has caught it, and would never leave its loop
            os._exit(0)
        count = super().readinto(buffer)
        self.game_is_over = not count or buffer[count - 1 : count] == END
        if self.game_is_over:
            raise SystemExit
        return count


def renew_stdin() -> Input:
    stdin = Input(0, closefd=False)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(stdin), sys.stdin.encoding, sys.stdin.errors, newline="\n")
    return stdin


def play_many(bot_globals: "dict[str, object]", modules: "list[dict[str, object]]") -> None:
    """Until the bot fails, or changes a module."""
    first_globals = dict(bot_globals)
    while True:
        stdin = renew_stdin()
        if "random" in sys.modules:
            sys.modules["random"].seed()
        before = [dict(module) for module in modules]
        await_game(b"ready")
        try:
            run.play(bot_globals)
        except SystemExit as ending:
            if ending.code is not None and ending.code != 0 and not stdin.game_is_over:
                raise
        if modules != before:
            return
        self_contained.forget_game(bot_globals, first_globals)
        gc.collect()
        sys.stdout.flush()
        sys.stderr.flush()
        if not stdin.game_is_over:
            os.write(1, b"\0warm ended 0\n")


def globals_of(module: str) -> "dict[str, object]":
    __import__(module)
    return vars(sys.modules[module])


def main() -> None:
    imports = self_contained.imports_if_self_contained(run.CODE)
    bot_globals = run.become_bot()
    modules = [] if imports is None else [globals_of(name) for name in {*imports, "builtins", "sys"}]
    serve()
    if modules:
        play_many(bot_globals, modules)
    else:
        play_one(bot_globals)


if __name__ == "__main__":
    main()
