"""A warm runtime that replaces one line of the bot in each game: run_edited.py COPY FILE

languages/README.md has the protocol.
"""

# `run` comes first, since it records which modules are loaded.
import run
import self_contained
import warm

import contextlib
import functools
import json
import os
import sys
from types import CodeType

IS_CONFINED = "SHADOWS_CONFINED" in os.environ
NOWHERE = open(os.devnull, "w", encoding="utf-8")
NEEDS_FORK = self_contained.imports_if_self_contained(run.CODE) is None


@functools.lru_cache(maxsize=256)
def compile_edited(edit_as_json: str) -> CodeType:
    """Ends the runtime for a copy that may do harm. Each is checked, since an edit may revive code under `if 0`."""
    edit, lines = json.loads(edit_as_json), run.TEXT.split("\n")
    lines[edit["line"] - 1] = edit["text"]
    try:
        code = compile("\n".join(lines), run.FILE, "exec")
    except SyntaxError:
        return compile("", run.FILE, "exec")
    if not IS_CONFINED and (NEEDS_FORK or not self_contained.uses_only_allowed_names(code)):
        os.write(1, b"\0warm declined the bot uses a name that is not known to be harmless\n")
        sys.exit()
    return code


def play(code: CodeType, bot_globals: "dict[str, object]", ready: bytes) -> None:
    warm.await_game(ready)
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False)
    sys.stderr = NOWHERE
    # Most edits break the bot, in any way at all.
    with contextlib.suppress(BaseException):
        exec(code, bot_globals)
    sys.stdout.close()


def play_in_fork(code: CodeType, bot_globals: "dict[str, object]") -> None:
    if child := os.fork():
        os.waitpid(child, 0)
        return
    try:
        # The referee signals the group, so it learns the pid only once that exists.
        os.setpgid(0, 0)
        play(code, bot_globals, b"ready %d" % os.getpid())
    finally:
        os._exit(0)


def serve() -> None:
    bot_globals = run.become_bot()
    first_globals = dict(bot_globals)
    while True:
        warm.renew_stdin()
        warm.await_game(b"ready")
        code = compile_edited(sys.stdin.readline())
        if NEEDS_FORK:
            play_in_fork(code, bot_globals)
        else:
            play(code, bot_globals, b"ready")
            self_contained.forget_game(bot_globals, first_globals)
        os.write(1, b"\0warm ended 0\n")


serve()
