# hot and cold: keep going while it gets warmer, else turn round and slow down
width, height = map(int, input().split())
input()
x, y = map(int, input().split())

speed_x = width // 2
speed_y = height // 2
horizontal = False

while True:
    feeling = input()

    if feeling == "COLDER" or feeling == "SAME":
        if horizontal:
            speed_x = -speed_x // 2
        else:
            speed_y = -speed_y // 2

    horizontal = not horizontal
    if horizontal:
        x = min(max(x + speed_x, 0), width - 1)
    else:
        y = min(max(y + speed_y, 0), height - 1)

    print(f"{x} {y}")
