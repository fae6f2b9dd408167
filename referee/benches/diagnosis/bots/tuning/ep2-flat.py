# twins: left/top right/bottom left/right top/bottom px/x py/y
import sys

w, h = [int(i) for i in input().split()]
n = int(input())
x, y = [int(i) for i in input().split()]

left = 0
right = w - 1
top = 0
bottom = h - 1
px = x
py = y

while True:
    info = input()

    # we only ever move along one axis
    if px != x:
        if info == "SAME":
            left = (px + x) // 2
            right = left
        elif (info == "WARMER" and x > px) or (info == "COLDER" and x < px):
            left = max(left, (px + x) // 2 + 1)
        else:
            right = min(right, (px + x - 1) // 2)
    elif py != y:
        if info == "SAME":
            top = (py + y) // 2
            bottom = top
        elif (info == "WARMER" and y > py) or (info == "COLDER" and y < py):
            top = max(top, (py + y) // 2 + 1)
        else:
            bottom = min(bottom, (py + y - 1) // 2)
    print(info, left, right, top, bottom, file=sys.stderr)

    px = x
    py = y
    if left < right:
        nx = left + right - x
        if nx < 0:
            nx = left
        elif nx >= w:
            nx = right
        elif x == left == 0 or x == right == w - 1:
            nx = (left + right) // 2
        if nx == x:
            nx += 1
        x = nx
    elif top < bottom:
        ny = top + bottom - y
        if ny < 0:
            ny = top
        elif ny >= h:
            ny = bottom
        elif y == top == 0 or y == bottom == h - 1:
            ny = (top + bottom) // 2
        if ny == y:
            ny += 1
        y = ny
    else:
        x = left
        y = top
    print(x, y)
