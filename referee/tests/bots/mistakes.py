"""An episode 1 bot that makes the mistakes that a test has written into MISTAKES, and is right otherwise."""

import random
import sys

MISTAKES = "".split()

width, height = map(int, input().split())
if "swapped" in MISTAKES:
    width, height = height, width
input()
x, y = map(int, input().split())
left, right, top, bottom = 0, width - 1, 0, height - 1
if "exclusive-bound" in MISTAKES:
    right, bottom = width, height
past = 0 if "keeps-current" in MISTAKES else 1
up, down = ("D", "U") if "up-is-down" in MISTAKES else ("U", "D")


def middle(low, high, here):
    if "float" in MISTAKES:
        return (low + high) / 2
    if "sticky" in MISTAKES:
        return here + int(((low + high) / 2 - here) / 1.5)
    if "third" in MISTAKES:
        return low + (high - low) // 3
    if "one-step" in MISTAKES:
        return min(max(here, low), high)
    if "random" in MISTAKES:
        return random.randint(low, high)
    return (low + high + ("rounds-up" in MISTAKES or "exclusive-bound" in MISTAKES)) // 2


while True:
    clue = input()
    if up in clue:
        bottom = y - past
    elif down in clue:
        top = y + past
    elif "column-not-pinned" not in MISTAKES:
        top = bottom = y
    if "L" in clue:
        right = x - past
    elif "R" in clue:
        left = x + past
    elif "column-not-pinned" not in MISTAKES:
        left = right = x
    if "crashes-when-wide" in MISTAKES and width > 300:
        sys.exit("too wide")
    x, y = middle(left, right, x), middle(top, bottom, y)
    print(x, y)
