"""Episode 2, one axis at a time, with lists of the columns and rows left. $FAULT plants one fault."""

import os

FAULT = os.environ.get("FAULT")


def fits(clue: str, old: int, new: int, line: int) -> bool:
    gain = abs(line - old) - abs(line - new)
    if FAULT == "lost-bomb":
        gain = -gain
    if clue == "SAME":
        return gain < 0 if FAULT == "ignored-same" else gain == 0
    return gain > 0 if clue == "WARMER" else gain < 0


def next_stop(lines: list[int], at: int, size: int) -> int:
    first, last = lines[0], lines[-1]
    stop = first + last - at
    if FAULT == "wall":
        stop = max(0, min(stop, size - 1))
    elif FAULT == "uneven":
        stop = first + 2 if at == first else first
    elif not 0 <= stop < size:
        stop = first if stop < 0 else last
    elif at in (0, size - 1) and at in (first, last):
        stop = (first + last) // 2
    return min(stop + (stop == at), size - 1) if (stop, at) != (size - 1, size - 1) else at - 1


def main() -> None:
    width, height = map(int, input().split())
    input()
    x, y = old_x, old_y = tuple(map(int, input().split()))
    columns, rows = list(range(width)), list(range(height))
    while True:
        clue = input()
        if x != old_x and len(columns) > 1:
            columns = [it for it in columns if fits(clue, old_x, x, it)] or columns[:1]
        elif y != old_y and len(rows) > 1:
            rows = [it for it in rows if fits(clue, old_y, y, it)] or rows[:1]
        old_x, old_y = x, y
        if len(columns) > 1:
            x = next_stop(columns, x, width)
        elif len(rows) > 1:
            y = y if FAULT == "stuck" else next_stop(rows, y, height)
        else:
            x, y = columns[0], rows[0]
        print(x, y)


main()
