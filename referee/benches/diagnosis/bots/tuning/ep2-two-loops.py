# twins: Min/Max cur/before
import math
import sys

width, height = [int(s) for s in input().split()]
turns = int(input())
curX, curY = [int(s) for s in input().split()]
heat = input()  # always UNKNOWN

# STEP 1: find the floor
yMin = 0
yMax = height - 1
while yMin != yMax:
    beforeY = curY
    curY = yMin + yMax - beforeY
    if curY < 0:
        curY = yMin
    elif curY > height - 1:
        curY = yMax
    elif (beforeY == 0 and yMin == 0) or (beforeY == height - 1 and yMax == height - 1):
        curY = (yMin + yMax) // 2
    if curY == beforeY:
        curY = curY + 1
    print(curX, curY)

    heat = input()
    half = (beforeY + curY) / 2
    if heat == "WARMER" and curY > beforeY:
        yMin = max(yMin, math.ceil(half + 0.5))
    elif heat == "WARMER":
        yMax = min(yMax, math.floor(half - 0.5))
    elif heat == "COLDER" and curY > beforeY:
        yMax = min(yMax, math.floor(half - 0.5))
    elif heat == "COLDER":
        yMin = max(yMin, math.ceil(half + 0.5))
    else:
        yMin = int(half)
        yMax = int(half)

print("the floor is", yMin, file=sys.stderr)

# STEP 2: same thing for the column
xMin = 0
xMax = width - 1
while xMin != xMax:
    beforeX = curX
    curX = xMin + xMax - beforeX
    if curX < 0:
        curX = xMin
    elif curX > width - 1:
        curX = xMax
    elif (beforeX == 0 and xMin == 0) or (beforeX == width - 1 and xMax == width - 1):
        curX = (xMin + xMax) // 2
    if curX == beforeX:
        curX = curX + 1
    print(curX, curY)

    heat = input()
    half = (beforeX + curX) / 2
    if heat == "WARMER" and curX > beforeX:
        xMin = max(xMin, math.ceil(half + 0.5))
    elif heat == "WARMER":
        xMax = min(xMax, math.floor(half - 0.5))
    elif heat == "COLDER" and curX > beforeX:
        xMax = min(xMax, math.floor(half - 0.5))
    elif heat == "COLDER":
        xMin = max(xMin, math.ceil(half + 0.5))
    else:
        xMin = int(half)
        xMax = int(half)

# STEP 3: go!
print(xMin, yMin)
