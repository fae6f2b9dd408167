w, h = map(int, input().split())
n = int(input())
x, y = map(int, input().split())
px, py = x, y
xs = list(range(w))
ys = list(range(h))

def keep(cands, old, new, clue):
    if clue == "WARMER":
        return [c for c in cands if abs(c - new) < abs(c - old)]
    if clue == "COLDER":
        return [c for c in cands if abs(c - new) > abs(c - old)]
    return [c for c in cands if abs(c - new) == abs(c - old)]

def mirror(cands, pos, size):
    t = cands[0] + cands[-1] - pos
    if t == pos:
        t += 1
    return max(0, min(size - 1, t))

while True:
    clue = input()
    if clue != "UNKNOWN":
        if x != px and y == py:
            xs = keep(xs, px, x, clue)
        elif y != py and x == px:
            ys = keep(ys, py, y, clue)
    px, py = x, y
    if len(xs) > 1:
        x = mirror(xs, x, w)
    elif len(ys) > 1:
        y = mirror(ys, y, h)
    else:
        x, y = xs[0], ys[0]
    print(x, y)
