# twins: origin/landing start/stop col/row near/far
def nearer(span, near, far):
    """The part of a range that is strictly nearer to one point than to another."""
    total = near + far
    if near < far:
        return range(span.start, min(span.stop, (total + 1) // 2))
    return range(max(span.start, total // 2 + 1), span.stop)


def choose(span, wall, origin):
    mirror = span[0] + span[-1] - origin
    if mirror not in wall:
        return span[0] if mirror < 0 else span[-1]
    if origin in span and origin in (wall[0], wall[-1]):
        # Bet on the far side: it is cheaper to search away from the edge.
        return span[len(span) // 2]
    return mirror if mirror != origin else origin - 1


def bisect(length, origin, window_at):
    """Yields jumps and receives clues. Returns where we stand, and the bomb's coordinate."""
    wall = span = range(length)
    while len(span) > 1:
        landing = choose(span, wall, origin)
        if landing == origin:
            landing -= 1
        reading = yield window_at(landing)
        if reading == "WARMER":
            span = nearer(span, landing, origin)
        elif reading == "COLDER":
            span = nearer(span, origin, landing)
        else:
            return landing, (origin + landing) // 2
        origin = landing
    return origin, span[0]


def route(width, height, col, row):
    col, bomb_col = yield from bisect(width, col, lambda at: (at, row))
    row, bomb_row = yield from bisect(height, row, lambda at: (col, at))
    yield bomb_col, bomb_row


def numbers():
    return [int(field) for field in input().split()]


building, _, entry = numbers(), numbers(), numbers()
plan = route(*building, *entry)
input()
print(*next(plan))
while True:
    print(*plan.send(input()))
