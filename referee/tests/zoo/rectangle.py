"""Episode 1, with the bounds in a dict. $FAULT plants one fault."""

import os

FAULT = os.environ.get("FAULT")

width, height = map(int, input().split())
input()
x, y = map(int, input().split())
box = {"left": 0, "right": width - 1, "top": 0, "bottom": height - 1}


def aim(low: int, high: int) -> int:
    return low + (high - low) // (5 if FAULT == "uneven" else 2)


while True:
    clue = input()
    if FAULT == "ignored-clue":
        box = {"left": 0, "right": width - 1, "top": box["top"], "bottom": box["bottom"]}
    if FAULT == "lost-bomb" and clue == "DL":
        clue = "DR"
    if "L" in clue:
        box["right"] = max(x - 1, box["left"])
    elif "R" in clue:
        box["left"] = min(x + (FAULT != "stuck"), box["right"])
    else:
        box["left"] = box["right"] = x
    if "U" in clue:
        box["bottom"] = y - 1
    elif "D" in clue:
        box["top"] = y + 1
    else:
        box["top"] = box["bottom"] = y
    x, y = aim(box["left"], box["right"]), aim(box["top"], box["bottom"])
    print(x, y)
