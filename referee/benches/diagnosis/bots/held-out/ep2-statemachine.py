"""A flat script with no functions, which steps through named phases: the row first, then the column."""

# twins: small/big from/dest
WIDTH, HEIGHT = map(int, input().split())
TURNS = int(input())
px, py = map(int, input().split())

phase = "ROW"
limit = HEIGHT - 1
smallest = 0
biggest = limit
jump_from = py
jump_dest = py
found_y = 0

while True:
    temperature = input()

    # 1. what did the last jump tell us?
    border = (jump_from + jump_dest) / 2
    going_forward = jump_dest > jump_from
    if temperature == "SAME":
        smallest = int(border)
        biggest = int(border)
    elif temperature == "WARMER" and going_forward or temperature == "COLDER" and not going_forward:
        if border >= smallest:
            smallest = int(border + 1)
    elif temperature == "WARMER" or temperature == "COLDER":
        if border <= biggest:
            biggest = int(border - 0.5)

    # 2. next phase?
    if phase == "ROW" and smallest == biggest:
        phase = "COLUMN"
        found_y = smallest
        limit = WIDTH - 1
        smallest = 0
        biggest = limit
        jump_dest = px
    if phase == "COLUMN" and smallest == biggest:
        print(smallest, found_y)
        continue

    # 3. jump over the centre of what is left
    jump_from = jump_dest
    centre = (smallest + biggest) / 2
    jump_dest = int(centre + (centre - jump_from))
    if jump_from == smallest == 0 or jump_from == biggest == limit:
        jump_dest = int(centre)
    if jump_dest > limit:
        jump_dest = biggest
    if jump_dest < 0:
        jump_dest = smallest
    if jump_dest == jump_from:
        jump_dest += 1

    if phase == "ROW":
        py = jump_dest
    else:
        px = jump_dest
    print(px, py)
