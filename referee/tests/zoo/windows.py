"""Episode 2 at any angle, with a list of the windows left: for small buildings. $FAULT plants one fault."""

import os

FAULT = os.environ.get("FAULT")
Window = tuple[int, int]


def clue_for(old: Window, new: Window, bomb: Window) -> str:
    gain = sum((b - o) ** 2 - (b - n) ** 2 for o, n, b in zip(old, new, bomb))
    return "WARMER" if gain > 0 else "COLDER" if gain < 0 else "SAME"


def worst(new: Window) -> int:
    clues = [clue_for(here, new, bomb) for bomb in left[:: len(left) // 60 + 1] if bomb != new]
    return max(map(clues.count, ("WARMER", "COLDER", "SAME")))


def choose(here: Window, before: Window) -> Window:
    x, y = (round(2 * sum(side) / len(left)) - at for side, at in zip(zip(*left), here))
    jumps: list[Window] = [(x, y), (x, here[1]), (here[0], y), (x + 1, y), (x, y - 1)]
    jumps = [(max(0, min(x, width - 1)), max(0, min(y, height - 1))) for x, y in jumps]
    if FAULT == "uneven":
        return min(left, key=lambda it: abs(it[0] - here[0]) + abs(it[1] - here[1]) - it[0] - it[1])
    if FAULT == "stuck" and len(left) < 40:
        return before
    if FAULT == "late-landing" and len(left) <= 2:
        return next(it for it in [*jumps, (0, 0), (1, 1), (2, 2), (3, 3)] if it != here and it not in left)
    return min(left[:: len(left) // 4 + 1] + jumps, key=worst)


width, height = map(int, input().split())
input()
start_x, start_y = map(int, input().split())
before = here = (start_x, start_y)
left: list[Window] = [(x, y) for x in range(width) for y in range(height) if (x, y) != here]
while True:
    clue = input()
    if FAULT == "lost-bomb":
        clue = {"WARMER": "COLDER", "COLDER": "WARMER"}.get(clue, clue)
    if clue != "UNKNOWN":
        left = [it for it in left if it != here and clue_for(before, here, it) == clue]
    before, here = here, choose(here, before) if left else here
    print(*here)
