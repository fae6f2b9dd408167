"""A self-taught player's bot that filters lists of possible columns and rows, with prints on stderr."""

# twins: old/new first/last cols/rows
import sys

w, h = [int(i) for i in input().split()]
n = int(input())
new_x, new_y = [int(i) for i in input().split()]
old_x = new_x
old_y = new_y
cols = list(range(w))
rows = list(range(h))


def keep(values: list, old: int, new: int, info: str) -> list:
    if info == "WARMER":
        return [v for v in values if abs(v - new) < abs(v - old)]
    if info == "COLDER":
        return [v for v in values if abs(v - new) > abs(v - old)]
    return [v for v in values if abs(v - new) == abs(v - old)]


def choose(values: list, me: int, size: int) -> int:
    first = values[0]
    last = values[-1]
    goal = first + last - me
    if goal < 0:
        goal = first
    elif goal > size - 1:
        goal = last
    elif me == first == 0 or me == last == size - 1:
        # wall to wall wastes jumps later
        goal = values[len(values) // 2]
    if goal == me:
        if me < last:
            goal = me + 1
        else:
            goal = me - 1
    return goal


while True:
    info = input()
    if new_x != old_x and new_y == old_y:
        cols = keep(cols, old_x, new_x, info)
    if new_y != old_y and new_x == old_x:
        rows = keep(rows, old_y, new_y, info)
    print(info, "cols left:", len(cols), "rows left:", len(rows), file=sys.stderr)

    old_x = new_x
    old_y = new_y
    if len(cols) > 1:
        new_x = choose(cols, old_x, w)
    elif len(rows) > 1:
        new_y = choose(rows, old_y, h)
    else:
        new_x = cols[0]
        new_y = rows[0]
    print(new_x, new_y)
