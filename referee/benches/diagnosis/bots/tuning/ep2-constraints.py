# twins: begin/end here/there closer/further
"""Each clue is a linear constraint. The windows that meet them all are kept as strips of floor."""

from collections import namedtuple

Constraint = namedtuple("Constraint", "kx ky bound")  # kx * x + ky * y <= bound
Strip = namedtuple("Strip", "y begin end")  # end is excluded

SAMPLES = 96
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (1, 2), (2, -1), (1, -2)]


def bisector(closer, further, strict):
    (cx, cy), (fx, fy) = closer, further
    bound = fx * fx + fy * fy - cx * cx - cy * cy
    return Constraint(2 * (fx - cx), 2 * (fy - cy), bound - 1 if strict else bound)


def constraints_of(verdict, here, there):
    if verdict == "WARMER":
        return [bisector(here, there, True)]
    if verdict == "COLDER":
        return [bisector(there, here, True)]
    if verdict == "SAME":
        return [bisector(here, there, False), bisector(there, here, False)]
    return []


def restrict(strips, rule):
    for y, begin, end in strips:
        slack = rule.bound - rule.ky * y
        if rule.kx > 0:
            end = min(end, slack // rule.kx + 1)
        elif rule.kx < 0:
            begin = max(begin, -(slack // -rule.kx))
        elif slack < 0:
            continue
        if begin < end:
            yield Strip(y, begin, end)


def without(strips, window):
    x, y = window
    for strip in strips:
        if strip.y == y and strip.begin <= x < strip.end:
            yield Strip(y, strip.begin, x)
            yield Strip(y, x + 1, strip.end)
        else:
            yield strip


def survey(strips):
    """Every window if there are few, or else an even spread of them."""
    total = sum(strip.end - strip.begin for strip in strips)
    if total <= SAMPLES:
        return [(x, y) for y, begin, end in strips for x in range(begin, end)]
    points = []
    passed = 0
    for y, begin, end in strips:
        passed += end - begin
        while (len(points) + 0.5) * total < passed * SAMPLES:
            share = (len(points) * 0.618034) % 1
            points.append((begin + int(share * (end - begin)), y))
    return points


def largest_group(points, here, there):
    kx, ky, bound = bisector(there, here, False)
    sides = [kx * x + ky * y - bound for x, y in points if (x, y) != there]
    warm = sum(side < 0 for side in sides)
    cold = sum(side > 0 for side in sides)
    return max(warm, cold, len(sides) - warm - cold)


def reflections(points, here):
    """Our mirror images in lines that halve the points, the narrowest cut first."""
    x, y = here
    found = []
    for dx, dy in DIRECTIONS:
        norm = dx * dx + dy * dy
        depths = sorted((px - x) * dx + (py - y) * dy for px, py in points)
        reach = 2 * depths[len(depths) // 2] / norm or 1
        spread = (depths[-1] - depths[0]) ** 2 / norm
        found.append((spread, (round(x + reach * dx), round(y + reach * dy))))
    return [window for _, window in sorted(found, reverse=True)]


def best_jump(points, here):
    options = [(x, y) for x, y in reflections(points, here) if 0 <= x < width and 0 <= y < height]
    if len(points) < SAMPLES:
        return min(points + options, key=lambda there: largest_group(points, here, there))
    for there in options:
        if largest_group(points, here, there) < 0.6 * len(points):
            return there
    # No fair cut from here: go to the middle, where every direction gives one.
    return sum(x for x, _ in points) // len(points), sum(y for _, y in points) // len(points)


width, height = map(int, input().split())
input()
here = there = tuple(map(int, input().split()))
strips = [Strip(y, 0, width) for y in range(height)]

while True:
    for rule in constraints_of(input(), here, there):
        strips = restrict(strips, rule)
    strips = list(without(strips, here))
    there, here = here, best_jump(survey(strips), here)
    print(*here)
