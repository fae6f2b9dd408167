"""A bot for episode 1 with a bug. It wins all seven visible tests."""

width, height = map(int, input().split())
input()
x, y = map(int, input().split())
left, right, top, bottom = 0, width - 1, 0, height - 1

while True:
    clue = input()
    if "U" in clue:
        bottom = y - 1
    if "D" in clue:
        top = y + 1
    if "L" in clue:
        right = x
    if "R" in clue:
        left = x + 1
    x, y = (left + right) // 2, (top + bottom) // 2
    print(x, y)
