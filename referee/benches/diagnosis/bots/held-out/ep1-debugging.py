"""A student's bot that keeps its box in a dict, rounds up and logs every step on stderr."""

# twins: start/end cur/new
import math
import sys


def debug(*things: object) -> None:
    print("DEBUG", *things, file=sys.stderr, flush=True)


W, H = [int(i) for i in input().split()]
N = int(input())
curX, curY = [int(i) for i in input().split()]
debug("building", W, H, "turns", N)

MOVES = {
    "U": (0, -1),
    "UR": (1, -1),
    "R": (1, 0),
    "DR": (1, 1),
    "D": (0, 1),
    "DL": (-1, 1),
    "L": (-1, 0),
    "UL": (-1, -1),
}
box = {"startX": 0, "endX": W - 1, "startY": 0, "endY": H - 1}

for turn in range(N):
    hint = input()
    dx, dy = MOVES[hint]
    debug("turn", turn, "at", curX, curY, "hint", hint)

    if dx >= 0:
        box["startX"] = curX + dx
    if dx <= 0:
        box["endX"] = curX + dx
    if dy >= 0:
        box["startY"] = curY + dy
    if dy <= 0:
        box["endY"] = curY + dy
    debug(box)

    newX = math.ceil((box["startX"] + box["endX"]) / 2)
    newY = math.ceil((box["startY"] + box["endY"]) / 2)
    if (newX, newY) == (curX, curY):
        debug("not moving?!")

    print(f"{newX} {newY}")
    curX = newX
    curY = newY
