w, h = [int(i) for i in input().split()]
n = int(input())
x, y = [int(i) for i in input().split()]

moves = {"U": (0, -1), "UR": (1, -1), "R": (1, 0), "DR": (1, 1),
         "D": (0, 1), "DL": (-1, 1), "L": (-1, 0), "UL": (-1, -1)}

step_x = w // 2
step_y = h // 2

while True:
    bomb_dir = input()
    dx, dy = moves[bomb_dir]
    x += dx * step_x
    y += dy * step_y
    x = max(0, min(w - 1, x))
    y = max(0, min(h - 1, y))
    step_x = max(1, step_x // 2)
    step_y = max(1, step_y // 2)
    print(x, y)
