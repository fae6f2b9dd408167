import sys

w, h = [int(i) for i in input().split()]
n = int(input())
x, y = [int(i) for i in input().split()]

left = 0
right = w - 1
top = 0
bottom = h - 1

while True:
    d = input()
    if d == "U":
        bottom = y - 1
    elif d == "D":
        top = y + 1
    elif d == "L":
        right = x - 1
    elif d == "R":
        left = x + 1
    elif d == "UR":
        bottom = y - 1
        left = x + 1
    elif d == "UL":
        bottom = y - 1
        right = x - 1
    elif d == "DR":
        top = y + 1
        left = x + 1
    elif d == "DL":
        top = y + 1
        right = x - 1

    # go half of what is left
    if "R" in d:
        x += (right - left) // 2
    if "L" in d:
        x -= (right - left) // 2
    if "D" in d:
        y += (bottom - top) // 2
    if "U" in d:
        y -= (bottom - top) // 2
    print(left, right, top, bottom, file=sys.stderr)
    print(x, y)
