# twins: x1/x2 y1/y2
import math

W, H = map(float, input().split())
N = int(input())
posX, posY = map(int, input().split())

# window i is the stretch of wall from i to i + 1
x1, y1 = 0.0, 0.0
x2, y2 = W, H

while N > 0:
    direction = input().strip()
    if direction[0] == "U":
        y2 = min(y2, posY)
    if direction[0] == "D":
        y1 = max(y1, posY + 1.0)
    if direction[-1] == "L":
        x2 = min(x2, posX)
    if direction[-1] == "R":
        x1 = max(x1, posX + 1.0)

    centerX = (x1 + x2) / 2
    centerY = (y1 + y2) / 2
    if direction not in ["U", "D"]:
        posX = math.floor(centerX)
    if direction not in ["L", "R"]:
        posY = math.floor(centerY)
    N -= 1
    print("%d %d" % (posX, posY))
