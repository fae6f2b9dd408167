# twins: a/b p/q near/far old/pos
import itertools
import math


def clip(poly, a, b, c):
    """The part of a convex polygon where a*x + b*y >= c."""
    out = []
    for i, p in enumerate(poly):
        q = poly[(i + 1) % len(poly)]
        fp = a * p[0] + b * p[1] - c
        fq = a * q[0] + b * q[1] - c
        if fp >= 0:
            out.append(p)
        if fp * fq < 0:
            t = fp / (fp - fq)
            out.append((p[0] + t * (q[0] - p[0]), p[1] + t * (q[1] - p[1])))
    return out


def closer(poly, near, far, margin):
    a = 2 * (near[0] - far[0])
    b = 2 * (near[1] - far[1])
    c = near[0] ** 2 + near[1] ** 2 - far[0] ** 2 - far[1] ** 2
    return clip(poly, a, b, c + margin)


def windows(poly):
    ys = [p[1] for p in poly]
    found = []
    for y in range(math.ceil(min(ys)), math.floor(max(ys)) + 1):
        xs = [p[0] for p in clip(clip(poly, 0, 1, y - 1e-7), 0, -1, -y - 1e-7)]
        found += [(x, y) for x in range(math.ceil(min(xs)), math.floor(max(xs)) + 1)]
    return [cell for cell in found if cell not in seen]


def worst_case(cells, pos, target):
    gains = [math.dist(cell, pos) - math.dist(cell, target) for cell in cells if cell != target]
    return max(sum(g > 0 for g in gains), sum(g < 0 for g in gains), gains.count(0))


def weigh(poly):
    """Area and centre of mass."""
    area = sx = sy = 0
    for p, q in zip(poly, poly[1:] + poly[:1]):
        cross = p[0] * q[1] - q[0] * p[1]
        area += cross / 2
        sx += (p[0] + q[0]) * cross / 6
        sy += (p[1] + q[1]) * cross / 6
    return area, sx / area, sy / area


def aim(poly, pos):
    area, cx, cy = weigh(poly)
    p, q = max(itertools.combinations(poly, 2), key=lambda pair: math.dist(*pair))
    # mirror ourselves in a line through the centre, across the long side if we can
    heading = math.atan2(q[1] - p[1], q[0] - p[0])
    targets = []
    for tilt in sorted(range(-8, 9), key=abs):
        dx = math.cos(heading + tilt / 8)
        dy = math.sin(heading + tilt / 8)
        reach = 2 * ((cx - pos[0]) * dx + (cy - pos[1]) * dy)
        if abs(reach) < 1:
            reach = math.copysign(1, reach)
        tx = round(pos[0] + reach * dx)
        ty = round(pos[1] + reach * dy)
        if 0 <= tx < w and 0 <= ty < h and (tx, ty) != pos:
            targets.append((tx, ty))
    if area < 40 and math.dist(p, q) < 40:
        cells = windows(poly)
        return min(cells + targets, key=lambda target: worst_case(cells, pos, target))
    for target in targets:
        half = closer(poly, target, pos, 0)
        if len(half) > 2 and 0.3 < weigh(half)[0] / area < 0.7:
            return target
    return round(cx), round(cy)


w, h = map(int, input().split())
input()
pos = tuple(map(int, input().split()))
old = pos
seen = set()
zone = [(-0.4, -0.4), (w - 0.6, -0.4), (w - 0.6, h - 0.6), (-0.4, h - 0.6)]

while True:
    clue = input()
    if clue == "WARMER":
        zone = closer(zone, pos, old, 0.5)
    elif clue == "COLDER":
        zone = closer(zone, old, pos, 0.5)
    elif clue == "SAME":
        zone = closer(zone, pos, old, -0.5)
        zone = closer(zone, old, pos, -0.5)
    seen.add(pos)
    old = pos
    pos = aim(zone, pos)
    print(*pos)
