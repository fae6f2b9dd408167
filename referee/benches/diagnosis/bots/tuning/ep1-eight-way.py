import sys

w, h = [int(i) for i in input().split()]
n = int(input())
x0, y0 = [int(i) for i in input().split()]

min_x = 0
max_x = w - 1
min_y = 0
max_y = h - 1

# game loop
while True:
    bomb_dir = input()

    if bomb_dir == "U":
        max_y = y0 - 1
        min_x = x0
        max_x = x0
    elif bomb_dir == "UR":
        max_y = y0 - 1
        min_x = x0 + 1
    elif bomb_dir == "R":
        min_x = x0 + 1
        min_y = y0
        max_y = y0
    elif bomb_dir == "DR":
        min_x = x0 + 1
        min_y = y0 + 1
    elif bomb_dir == "D":
        min_y = y0 + 1
        min_x = x0
        max_x = x0
    elif bomb_dir == "DL":
        min_y = y0 + 1
        max_x = x0 - 1
    elif bomb_dir == "L":
        max_x = x0 - 1
        min_y = y0
        max_y = y0
    elif bomb_dir == "UL":
        max_x = x0 - 1
        max_y = y0 - 1

    x0 = min_x + (max_x - min_x) // 2
    y0 = min_y + (max_y - min_y) // 2
    print(bomb_dir, min_x, max_x, min_y, max_y, file=sys.stderr, flush=True)
    print(str(x0) + " " + str(y0))
