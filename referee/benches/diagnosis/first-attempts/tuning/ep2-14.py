import math
import signal
signal.alarm(5)

def read():
    return tuple(int(v) for v in input().split())

w, h = read()
n, = read()
start = read()
me = start

cells = {(a, b) for a in range(w) for b in range(h)}

for _ in range(n):
    word = input().strip()
    cells.discard(me)

    if word == 'WARMER':
        cells = {c for c in cells if math.dist(c, me) < math.dist(c, start)}
    elif word == 'COLDER':
        cells = {c for c in cells if math.dist(c, me) > math.dist(c, start)}
    elif word == 'SAME':
        cells = {c for c in cells if math.isclose(math.dist(c, me), math.dist(c, start))}

    # the farthest one should tell the most
    me = max(cells, key=lambda c: math.dist(c, me))
    print('%d %d' % me)
