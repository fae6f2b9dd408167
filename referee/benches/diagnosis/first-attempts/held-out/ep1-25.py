import sys

w, h = map(int, input().split())
n = int(input())
x0, y0 = map(int, input().split())
xmin, xmax = 0, w - 1
ymin, ymax = 0, h - 1

while True:
    d = input()
    print(d, file=sys.stderr)
    if "U" in d:
        ymax = y0 - 1
    elif "D" in d:
        ymin = y0 + 1
    elif "L" in d:
        xmax = x0 - 1
    elif "R" in d:
        xmin = x0 + 1
    x0 = (xmin + xmax) // 2
    y0 = (ymin + ymax) // 2
    print(f"{x0} {y0}")
