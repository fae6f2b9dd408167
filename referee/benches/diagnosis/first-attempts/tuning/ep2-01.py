w, h = map(int, input().split())
n = int(input())
x, y = map(int, input().split())

lo = [0, 0]
hi = [w - 1, h - 1]
pos = [x, y]
old = [x, y]
axis = 0

while True:
    clue = input()
    mid = (pos[axis] + old[axis]) // 2
    forward = pos[axis] > old[axis]
    if clue == "SAME":
        lo[axis] = hi[axis] = mid
    elif clue != "UNKNOWN":
        if (clue == "WARMER") == forward:
            lo[axis] = max(lo[axis], mid + 1)
        else:
            hi[axis] = min(hi[axis], mid)

    if axis == 0 and lo[0] == hi[0]:
        axis = 1

    old = pos[:]
    if axis == 1:
        pos[0] = lo[0]
    if lo[axis] == hi[axis]:
        pos[axis] = lo[axis]
    else:
        # mirror around the middle of what is left
        p = lo[axis] + hi[axis] - pos[axis]
        if p == pos[axis]:
            p += 1
        pos[axis] = max(0, min((w, h)[axis] - 1, p))
    print(pos[0], pos[1])
