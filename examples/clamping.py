"""The usual first bot for episode 2. Its bounds are right, and it still loses. docs/guide.md fixes it."""

import sys

size = [int(word) for word in input().split()]
input()  # the jumps allowed
here = [int(word) for word in input().split()]
low, high = [0, 0], [size[0] - 1, size[1] - 1]
axis, before = 0, here[0]


def next_stop() -> int:
    """A jump to the mirror image cuts the range in the middle."""
    mirror = low[axis] + high[axis] - here[axis]
    stop = max(0, min(mirror, size[axis] - 1))
    return stop if stop != here[axis] else stop + 1


while True:
    clue = input()
    twice_the_cut = before + here[axis]
    if clue == "SAME":
        low[axis] = high[axis] = twice_the_cut // 2
    elif clue != "UNKNOWN":
        if (clue == "WARMER") == (here[axis] > before):
            low[axis] = max(low[axis], twice_the_cut // 2 + 1)
        else:
            high[axis] = min(high[axis], (twice_the_cut - 1) // 2)
    print(f"x {low[0]}..{high[0]}, y {low[1]}..{high[1]}", file=sys.stderr)

    if low == high:
        here = low
    else:
        axis = 0 if low[0] < high[0] else 1
        before, here[axis] = here[axis], next_stop()
    print(*here)
