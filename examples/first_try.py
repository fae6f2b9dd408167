"""A first try at episode 2, which searches as in episode 1. docs/guide.md makes it pass."""

size = [int(word) for word in input().split()]
input()  # the jumps allowed
here = [int(word) for word in input().split()]
input()  # the first clue, which is always UNKNOWN


def search(axis: int) -> int:
    """Returns the bomb's column if the axis is 0, and its row if the axis is 1."""
    low, high = 0, size[axis] - 1
    while low < high:
        old = here[axis]
        new = (low + high) // 2
        if new == old:
            new = old + 1
        here[axis] = new
        print(here[0], here[1])
        clue = input()
        if (clue == "WARMER") == (new > old):
            low = new
        else:
            high = new
    return low


print(search(0), search(1))
