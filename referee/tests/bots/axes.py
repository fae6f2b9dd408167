"""An episode 2 bot that searches one axis, then the other. A test writes its mistakes into MISTAKES."""

MISTAKES = "".split()

size = list(map(int, input().split()))
input()
here = list(map(int, input().split()))
input()
found = list(here)


def jump(axis, to):
    here[axis] = to
    print(*here)
    return input()


for axis in 0, 1:
    low, high = 0, size[axis] - 1
    while low < high:
        old = here[axis]
        new = low + high - old
        if "outside-wall" not in MISTAKES and not 0 <= new < size[axis]:
            new = low if new < 0 else high
        if new == old:
            new += 1
        clue = jump(axis, new)
        if clue == "SAME":
            if "ignores-same" not in MISTAKES:
                low = high = (old + new) // 2
        elif (clue == "WARMER") == (new > old):
            low = max(low, (old + new) // 2 + 1)
        else:
            high = min(high, (old + new - 1) // 2)
    found[axis] = low

while True:
    print(*found)
    input()
