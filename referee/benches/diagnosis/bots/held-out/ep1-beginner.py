"""A beginner's bot that spells out all eight directions in one long if chain."""

# twins: left/right top/bottom left/top right/bottom batman/building

first_line = input().split()
building_width = int(first_line[0])
building_height = int(first_line[1])
number_of_jumps = int(input())
third_line = input().split()
batman_x = int(third_line[0])
batman_y = int(third_line[1])

left = 0
right = building_width - 1
top = 0
bottom = building_height - 1

# game loop
while True:
    bomb_dir = input()

    if bomb_dir == "U":
        bottom = batman_y - 1
        left = batman_x
        right = batman_x
    elif bomb_dir == "UR":
        bottom = batman_y - 1
        left = batman_x + 1
    elif bomb_dir == "R":
        left = batman_x + 1
        top = batman_y
        bottom = batman_y
    elif bomb_dir == "DR":
        top = batman_y + 1
        left = batman_x + 1
    elif bomb_dir == "D":
        top = batman_y + 1
        left = batman_x
        right = batman_x
    elif bomb_dir == "DL":
        top = batman_y + 1
        right = batman_x - 1
    elif bomb_dir == "L":
        right = batman_x - 1
        top = batman_y
        bottom = batman_y
    elif bomb_dir == "UL":
        bottom = batman_y - 1
        right = batman_x - 1

    # go to the middle
    batman_x = int((left + right) / 2)
    batman_y = int((top + bottom) / 2)
    print(str(batman_x) + " " + str(batman_y))
