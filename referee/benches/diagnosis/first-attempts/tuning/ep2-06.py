import sys

W, H = [int(i) for i in input().split()]
N = int(input())
x, y = [int(i) for i in input().split()]

xs = list(range(W))
ys = list(range(H))
px, py = x, y


def keep(values, old, new, clue):
    if clue == "WARMER":
        return [v for v in values if abs(v - new) < abs(v - old)]
    if clue == "COLDER":
        return [v for v in values if abs(v - new) > abs(v - old)]
    if clue == "SAME":
        return [v for v in values if abs(v - new) == abs(v - old)]
    return values


while True:
    clue = input()
    if py == y:
        xs = keep(xs, px, x, clue)
    elif px == x:
        ys = keep(ys, py, y, clue)
    px, py = x, y

    if len(xs) > 1:
        x = xs[0] + xs[-1] - x
        if x == px:
            x += 1
    elif len(ys) > 1:
        x = xs[0]
        y = ys[0] + ys[-1] - y
        if y == py:
            y += 1
    else:
        x, y = xs[0], ys[0]

    print(len(xs), len(ys), file=sys.stderr)
    print(x, y)
