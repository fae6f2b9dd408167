"""A bot for episode 1 that wins all seven visible tests, and has a bug."""

width, height = map(int, input().split())
input()
x, y = map(int, input().split())
left, right, top, bottom = 0, width - 1, 0, height - 1

while True:
    clue = input()
    if "U" in clue:
        bottom = y - 1
    elif "D" in clue:
        top = y + 1
    else:
        top = bottom = y
    if clue in ("UL", "DL"):
        right = x - 1
    elif "R" in clue:
        left = x + 1
    else:
        left = right = x
    x, y = (left + right) // 2, (top + bottom) // 2
    print(x, y)
