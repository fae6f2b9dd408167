"""A warm runtime that replaces one line of the bot in each game: run_edited.py COPY FILE

languages/README.md has the protocol.
"""

import sys

# `run` comes first, since it records which modules are loaded.
# PYTHONSAFEPATH would leave this folder out.
sys.path.insert(0, __file__[: -len("run_edited.py")])
import run
import self_contained
import warm

del sys.path[0]

import contextlib
import functools
import json
import os
from types import CodeType


@functools.lru_cache(maxsize=256)
def compile_edited(edit_as_json: str) -> CodeType:
    edit, lines = json.loads(edit_as_json), run.TEXT.split("\n")
    lines[edit["line"] - 1] = edit["text"]
    return compile("\n".join(lines), run.FILE, "exec")


def serve() -> None:
    bot_globals = run.become_bot()
    first_globals = dict(bot_globals)
    with open(os.devnull, "w", encoding="utf-8") as nowhere:
        while True:
            warm.renew_stdin()
            warm.await_game(b"ready")
            edit_as_json = sys.stdin.readline()
            warm.await_game(b"ready")
            sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False)
            sys.stderr = nowhere
            # Most edits break the bot, in any way at all.
            with contextlib.suppress(BaseException):
                exec(compile_edited(edit_as_json), bot_globals)
            bot_globals.clear()
            bot_globals.update(first_globals, __annotations__={})
            sys.stdout.close()
            os.write(1, b"\0warm ended 0\n")


# Nobody has read the edited code, so it must have no way to touch a file or the next game.
if self_contained.imports_if_self_contained(run.CODE) is None:
    os.write(1, b"\0warm declined the bot is not self-contained\n")
else:
    serve()
