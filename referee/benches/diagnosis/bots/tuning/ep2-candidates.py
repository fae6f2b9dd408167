# twins: was/now
import sys


def keep(values, was, now, clue):
    if clue == "WARMER":
        return [v for v in values if abs(v - now) < abs(v - was)]
    if clue == "COLDER":
        return [v for v in values if abs(v - now) > abs(v - was)]
    return [v for v in values if abs(v - now) == abs(v - was)]


def pick(values, now, limit):
    goal = values[0] + values[-1] - now
    if goal < 0:
        goal = values[0]
    elif goal >= limit:
        goal = values[-1]
    elif now in (0, limit - 1) and now in values:
        goal = values[(len(values) - 1) // 2]
    return goal + 1 if goal == now else goal


w, h = map(int, input().split())
jumps = int(input())
x, y = map(int, input().split())
xs = list(range(w))
ys = list(range(h))
last_x, last_y = x, y

while True:
    clue = input()
    if x != last_x:
        xs = keep(xs, last_x, x, clue)
    elif y != last_y:
        ys = keep(ys, last_y, y, clue)
    print(len(xs), "columns,", len(ys), "rows", file=sys.stderr)

    last_x, last_y = x, y
    if len(xs) > 1:
        x = pick(xs, x, w)
    elif len(ys) > 1:
        y = pick(ys, y, h)
    else:
        x = xs[0]
        y = ys[0]
    print(x, y)
