"""A competitive programmer's bot that picks each jump by a memoised minimax over a few candidate moves."""

# twins: lo/hi pos/nxt below/above
from functools import lru_cache
from math import log2

DEPTH = 2


def split(lo: int, hi: int, pos: int, nxt: int) -> tuple:
    s = pos + nxt
    below = (lo, min(hi, (s - 1) // 2))
    above = (max(lo, s // 2 + 1), hi)
    return below, above


def moves(lo: int, hi: int, pos: int, n: int) -> list:
    m = lo + hi - pos
    cand = {m - 1, m, m + 1, lo, hi, (lo + hi) // 2, lo + (hi - lo) // 3, hi - (hi - lo) // 3}
    return sorted(c for c in cand if 0 <= c < n and c != pos)


@lru_cache(maxsize=None)
def best(lo: int, hi: int, pos: int, n: int, d: int) -> tuple:
    if lo >= hi:
        return 0, lo
    if d == 0:
        stuck = not 0 <= lo + hi - pos < n
        wall = lo == 0 or hi == n - 1
        return log2(hi - lo + 1) + stuck + wall, pos
    res = []
    for nxt in moves(lo, hi, pos, n):
        worst = max(best(a, b, nxt, n, d - 1)[0] for a, b in split(lo, hi, pos, nxt))
        res.append((worst + 1, nxt))
    return min(res)


dims = list(map(int, input().split()))
input()
P = list(map(int, input().split()))
input()
ans = []
for k, n in enumerate(dims):
    lo, hi = 0, n - 1
    while lo < hi:
        pos = P[k]
        nxt = P[k] = best(lo, hi, pos, n, DEPTH)[1]
        print(P[0], P[1], flush=True)
        c = input()[0]
        below, above = split(lo, hi, pos, nxt)
        if c == "S":
            lo = hi = (pos + nxt) // 2
        elif (c == "W") ^ (nxt < pos):
            lo, hi = above
        else:
            lo, hi = below
    ans.append(lo)
print(ans[0], ans[1], flush=True)
