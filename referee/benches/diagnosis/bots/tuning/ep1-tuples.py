# twins: col/row start/stop


def shrink(span, at, before, after):
    """Spans are half open, like range()."""
    start, stop = span
    if before:
        return (start, at)
    if after:
        return (at + 1, stop)
    return (at, at + 1)


def middle(span):
    return (span[0] + span[1] - 1) // 2


def read_pair():
    a, b = input().split()
    return int(a), int(b)


def main():
    width, height = read_pair()
    input()
    col, row = read_pair()
    cols = (0, width)
    rows = (0, height)
    while True:
        hint = input()
        cols = shrink(cols, col, hint.endswith("L"), hint.endswith("R"))
        rows = shrink(rows, row, hint.startswith("U"), hint.startswith("D"))
        col = middle(cols)
        row = middle(rows)
        print(col, row)


main()
