"""Episode 2, one axis at a time, with the bounds in lists. $FAULT plants one fault."""

import os

FAULT = os.environ.get("FAULT")

size = [int(word) for word in input().split()]
input()
here = [int(word) for word in input().split()]
low, high = [0, 0], [size[0] - 1, size[1] - 1]
axis, before = 0, here[0]


def next_stop(lo: int, hi: int, at: int, last: int) -> int:
    mirror = lo + hi - at
    if FAULT == "uneven":
        mirror = lo + (hi - lo) // 6 if at != lo + (hi - lo) // 6 else lo
    elif FAULT == "wall":
        mirror = max(0, min(mirror, last))
    elif not 0 <= mirror <= last:
        mirror = lo if mirror < 0 else hi
    elif at in (0, last) and lo <= at <= hi and lo < hi:
        mirror = (lo + hi) // 2
    return mirror if mirror != at else at + (1 if at < last else -1)


while True:
    clue = input()
    middle, is_exact = (before + here[axis]) // 2, (before + here[axis]) % 2 == 0
    if clue == "UNKNOWN" or low == high:
        pass
    elif clue == "SAME":
        if FAULT != "ignored-same":
            low[axis] = high[axis] = middle
    elif (clue == "WARMER") == (here[axis] > before):
        past = {"stuck": 0, "lost-bomb": 2}.get(FAULT or "", 1)
        low[axis] = min(max(low[axis], middle + past), high[axis])
    else:
        high[axis] = max(min(high[axis], middle - is_exact), low[axis])

    if low == high and FAULT != "late-landing":
        here = list(low)
    else:
        axis = 0 if low[0] < high[0] else 1
        before, here[axis] = here[axis], next_stop(low[axis], high[axis], here[axis], size[axis] - 1)
    print(*here)
