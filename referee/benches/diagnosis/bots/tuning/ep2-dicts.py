# twins: below/above src/dst
SIGN = {"WARMER": 1, "SAME": 0, "COLDER": -1}

extent = dict(zip("xy", map(int, input().split())))
budget = int(input())
at = dict(zip("xy", map(int, input().split())))

# below[k] < bomb[k] < above[k]
below = {k: -1 for k in extent}
above = dict(extent)


def remaining(k):
    return above[k] - below[k] - 1


def learn(k, src, dst, word):
    side = SIGN[word] * (dst - src)
    mid, odd = divmod(src + dst, 2)
    if side >= 0:
        below[k] = max(below[k], mid if side else mid - 1)
    if side <= 0:
        above[k] = min(above[k], mid + odd if side else mid + 1)


def probe(k):
    src = at[k]
    dst = below[k] + above[k] - src
    if dst < 0:
        dst = below[k] + 1
    elif dst >= extent[k]:
        dst = above[k] - 1
    elif below[k] < src < above[k] and not 0 < src < extent[k] - 1:
        dst = (below[k] + above[k]) // 2
    return dst + (dst == src)


pending = None
for _ in range(budget):
    word = input().strip()
    if pending:
        learn(*pending, word)
    unsolved = [k for k in "xy" if remaining(k) > 1]
    if unsolved:
        k = max(unsolved, key=remaining)
        dst = probe(k)
        pending = (k, at[k], dst)
        at[k] = dst
    else:
        pending = None
        at = {k: below[k] + 1 for k in at}
    print("{x} {y}".format(**at))
