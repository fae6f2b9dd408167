"""A small bot for episode 1: jump to the middle of the windows that are still possible."""

import sys

width, height = map(int, input().split())
input()  # the jumps allowed; halving needs no more than it is given
x, y = map(int, input().split())
left, right, top, bottom = 0, width - 1, 0, height - 1

while True:
    clue = input()
    if "U" in clue:
        bottom = y - 1
    elif "D" in clue:
        top = y + 1
    else:
        top = bottom = y
    if "L" in clue:
        right = x - 1
    elif "R" in clue:
        left = x + 1
    else:
        left = right = x
    print(f"x {left}..{right}, y {top}..{bottom}", file=sys.stderr)
    x, y = (left + right) // 2, (top + bottom) // 2
    print(x, y)
