"""Runs a bot under pdb, and stops it once it has read a turn's clue: debugger.py FILE TURN INPUT

The bot reads INPUT as its stdin, which leaves the terminal to pdb.
"""

from __future__ import annotations

import sys

# `python -c` looks in the current folder first, where a file could stand in for a standard module.
if "" in sys.path:
    sys.path.remove("")

import io
import os
import pdb
import traceback
from bdb import BdbQuit
from types import ModuleType
from typing import Any

FILE, TURN, INPUT = sys.argv[1:]
OPENING_LINES = 3
OWN_NAME = __name__ = "referee.debugger"  # so that pdb can skip this file's frames, and not the bot's


class GameOver(BaseException):
    pass


class Clues(io.RawIOBase):
    """The bot's stdin. It hands over one line at a time, so it knows which the bot has reached."""

    def __init__(self, debugger: pdb.Pdb) -> None:
        self.debugger = debugger
        self.lines = enumerate(INPUT.splitlines(), start=1 - OPENING_LINES)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        turn, line = next(self.lines, (0, ""))
        if not line:
            raise GameOver
        if turn >= 1:
            print(f"turn {turn}: {line}")
        data = f"{line}\n".encode()
        buffer[: len(data)] = data
        if turn == int(TURN):
            frame = sys._getframe()
            while frame.f_back and frame.f_code.co_filename != FILE:
                frame = frame.f_back
            self.debugger.set_trace(frame)
            self.debugger.set_step()  # or Python 3.13 stops before the clue is stored
        return len(data)


def main() -> None:
    debugger = pdb.Pdb(stdin=sys.stdin, stdout=sys.stdout, skip=[OWN_NAME, "bdb", "codecs", "encodings.*"])
    with open(FILE, encoding="utf-8-sig", errors="replace") as source:
        code = compile(source.read(), FILE, "exec", dont_inherit=True)
    bot = sys.modules["__main__"] = ModuleType("__main__")
    bot.__file__ = FILE
    sys.argv[:] = [FILE]
    sys.path.append(os.path.dirname(os.path.realpath(FILE)))
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Clues(debugger)), encoding="utf-8")
    try:
        exec(code, vars(bot))
    except GameOver:
        sys.settrace(None)
        print("The game has no more clues.")
    except Exception as error:
        sys.settrace(None)
        if not isinstance(error, BdbQuit):
            trace = error.__traceback__ and error.__traceback__.tb_next
            traceback.print_exception(type(error), error, trace)
            debugger.reset()
            debugger.interaction(None, trace)


main()
