# twins: lo/hi old/new
def ask(pos):
    print(pos[0], pos[1])
    return input()


def search(pos, k, size):
    """Finds coordinate k of the bomb."""
    lo = 0
    hi = size - 1
    while lo < hi:
        old = pos[k]
        new = lo + hi - old
        if new < 0:
            new = lo
        elif new > size - 1:
            new = hi
        elif old in (0, size - 1) and old in (lo, hi):
            new = (lo + hi) // 2
        if new == old:
            new = old + 1
        pos[k] = new
        answer = ask(pos)
        if answer == "SAME":
            return (old + new) // 2
        if answer == "COLDER":
            old, new = new, old
        # now the bomb is nearer to new
        if new > old:
            lo = max(lo, (old + new) // 2 + 1)
        else:
            hi = min(hi, (old + new + 1) // 2 - 1)
    return lo


W, H = map(int, input().split())
input()
batman = list(map(int, input().split()))
input()  # UNKNOWN
bx = search(batman, 0, W)
by = search(batman, 1, H)
ask((bx, by))
