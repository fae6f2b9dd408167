# twins: from/to


def hunt(x, y, x_from, x_to, y_from, y_to):
    signal = input()
    vertical = signal[0] if signal[0] in "UD" else ""
    horizontal = signal[len(vertical) :]

    if horizontal != "L":
        x_from = x + 1 if horizontal else x
    if horizontal != "R":
        x_to = x - 1 if horizontal else x
    if vertical != "U":
        y_from = y + 1 if vertical else y
    if vertical != "D":
        y_to = y - 1 if vertical else y

    next_x = round((x_from + x_to) / 2)
    next_y = round((y_from + y_to) / 2)
    print(next_x, next_y)
    hunt(next_x, next_y, x_from, x_to, y_from, y_to)


building_w, building_h = map(int, input().split())
input()
start_x, start_y = map(int, input().split())
hunt(start_x, start_y, 0, building_w - 1, 0, building_h - 1)
