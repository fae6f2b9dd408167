import random

W, H = [int(i) for i in input().split()]
N = int(input())
best_x, best_y = [int(i) for i in input().split()]
x, y = best_x, best_y
radius = max(W, H) // 2

while True:
    answer = input()
    if answer == "WARMER":
        best_x = x
        best_y = y
        radius = max(1, int(radius * 0.7))
    x = random.randint(max(0, best_x - radius), min(W - 1, best_x + radius))
    y = random.randint(max(0, best_y - radius), min(H - 1, best_y + radius))
    print(str(x) + " " + str(y))
