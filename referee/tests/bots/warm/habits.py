"""Finds the bomb, but with the habit that the test puts in HABIT. It ends by itself within seconds."""

import sys
import time

HABIT: str = "@HABIT"


def busy(seconds: float) -> None:
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def read() -> str:
    try:
        return input()
    except BaseException:
        if HABIT == "catches-all":
            return read()
        raise


def second_answer(line: str) -> None:
    if HABIT.startswith("says "):
        print(HABIT[5:])
    elif HABIT == "endless-line":
        print("7" * 100_000)
    elif HABIT == "no-newline":
        print(line, end="", flush=True)
    elif HABIT == "exits":
        sys.exit(3)
    elif HABIT == "raises":
        raise ValueError("no idea")
    elif HABIT == "returns":
        sys.exit()
    elif HABIT == "sleeps":
        time.sleep(10)
    elif HABIT == "spins":
        busy(10)
    elif HABIT == "drips":
        for _ in range(500):
            print(1, end="", flush=True)
            time.sleep(0.02)
    elif HABIT != "waits":
        answer(line)


def answer(line: str) -> None:
    sys.stdout.write(line + {"crlf": " \r\n", "twice": f"\n{line}\n"}.get(HABIT, "\n"))


def play() -> None:
    assert "has_played" not in globals() and not hasattr(time, "has_played"), "state carried over"
    globals()["has_played"] = True
    if HABIT == "changes-a-module":
        vars(time)["has_played"] = True
    elif HABIT == "slow-start":
        time.sleep(0.5)
    elif HABIT == "floods-stderr":
        sys.stderr.writelines(["x" * 999_999 + "\n"] * 100)
    elif HABIT == "deaf":
        print("3 5\n3 6\n3 7")
        return
    width, height = map(int, read().split())
    read()
    x, y = map(int, read().split())
    left, right, top, bottom = 0, width - 1, 0, height - 1
    for turn in range(1, 100):
        clue = read()
        top, bottom = (top, y - 1) if "U" in clue else (y + 1, bottom) if "D" in clue else (y, y)
        left, right = (left, x - 1) if "L" in clue else (x + 1, right) if "R" in clue else (x, x)
        x, y = (left + right) // 2, (top + bottom) // 2
        print("turn", turn, file=sys.stderr)
        (second_answer if turn == 2 else answer)(f"{x} {y}")
        if (left, top) == (right, bottom) and HABIT in ("returns-on-winning", "exits-on-winning"):
            print("after the game", file=sys.stderr)
            return
        if (left, top) == (right, bottom) and HABIT == "spins-on-winning":
            busy(10)


play()
