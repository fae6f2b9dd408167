"""The search that `referee rules -e 2` teaches, to the letter."""

width, height = map(int, input().split())
input()
x, y = map(int, input().split())
left, right, top, bottom = 0, width - 1, 0, height - 1
old_x, old_y, searches_x = x, y, True


def aim(low, high, old, last):
    new = low + high - old
    if not 0 <= new <= last:
        new = low if new < 0 else high
    if old in (0, last) and old in (low, high):
        new = (low + high + (old == 0)) // 2
    if new == old:
        new = old + 1
    return new


def narrow(low, high, old, new, clue):
    if clue == "SAME":
        return (old + new) // 2, (old + new) // 2
    if (clue == "WARMER") == (new > old):
        return max(low, (old + new) // 2 + 1), high
    return low, min(high, (old + new - 1) // 2)


while True:
    clue = input()
    if clue != "UNKNOWN":
        if searches_x:
            left, right = narrow(left, right, old_x, x, clue)
        else:
            top, bottom = narrow(top, bottom, old_y, y, clue)
    old_x, old_y = x, y
    searches_x = left < right
    if searches_x:
        x = aim(left, right, x, width - 1)
    elif top < bottom:
        y = aim(top, bottom, y, height - 1)
    else:
        x, y = left, top
    print(x, y)
