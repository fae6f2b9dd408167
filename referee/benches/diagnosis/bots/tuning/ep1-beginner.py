# twins: Left/Right Up/Down Left/Up Right/Down column/floor
import sys

firstLine = input().split()
numberOfColumns = int(firstLine[0])
numberOfFloors = int(firstLine[1])
turnsAllowed = int(input())
thirdLine = input().split()
column = int(thirdLine[0])
floor = int(thirdLine[1])

# how many windows are still possible on each side of me
roomLeft = column
roomRight = numberOfColumns - column - 1
roomUp = floor
roomDown = numberOfFloors - floor - 1

turn = 0
while turn < turnsAllowed:
    where = input()
    turn = turn + 1

    if where == "L" or where == "UL" or where == "DL":
        jump = int(roomLeft / 2) + 1
        column = column - jump
        roomLeft = roomLeft - jump
        roomRight = jump - 1
    if where == "R" or where == "UR" or where == "DR":
        jump = int(roomRight / 2) + 1
        column = column + jump
        roomRight = roomRight - jump
        roomLeft = jump - 1
    if where == "U" or where == "UL" or where == "UR":
        jump = int(roomUp / 2) + 1
        floor = floor - jump
        roomUp = roomUp - jump
        roomDown = jump - 1
    if where == "D" or where == "DL" or where == "DR":
        jump = int(roomDown / 2) + 1
        floor = floor + jump
        roomDown = roomDown - jump
        roomUp = jump - 1

    print("turn", turn, "going", where, file=sys.stderr)
    print(column, floor)
