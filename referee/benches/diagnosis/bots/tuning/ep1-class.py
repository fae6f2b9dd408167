# twins: west/north east/south west/east north/south
import sys

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


class Batman:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def jump(self, zone):
        self.x = (zone.west + zone.east) >> 1
        self.y = (zone.north + zone.south) >> 1
        print(f"{self.x} {self.y}")


class Zone:
    def __init__(self, width, height):
        # the four walls are just outside the zone
        self.west = -1
        self.east = width
        self.north = -1
        self.south = height

    def cut(self, batman, dx, dy):
        if dx > 0:
            self.west = batman.x
        elif dx < 0:
            self.east = batman.x
        if dy > 0:
            self.north = batman.y
        elif dy < 0:
            self.south = batman.y
        if dx == 0:
            self.west, self.east = batman.x - 1, batman.x + 1
        if dy == 0:
            self.north, self.south = batman.y - 1, batman.y + 1


zone = Zone(*map(int, input().split()))
turns = int(input())
batman = Batman(*map(int, input().split()))

for _ in range(turns):
    dx = dy = 0
    for letter in input():
        dx += STEPS[letter][0]
        dy += STEPS[letter][1]
    zone.cut(batman, dx, dy)
    print(vars(zone), file=sys.stderr)
    batman.jump(zone)
