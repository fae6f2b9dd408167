# twins: first/last pos/prev horizontal/vertical
import math
import sys


class Axis:
    def __init__(self, length, pos):
        self.length = length
        self.first = 0
        self.last = length - 1
        self.pos = pos
        self.prev = pos

    def solved(self):
        return self.first >= self.last

    def update(self, feedback):
        border = (self.prev + self.pos) / 2
        went_up = self.pos > self.prev
        if feedback == "SAME":
            self.first = self.last = int(border)
        elif went_up == (feedback == "WARMER"):
            self.first = max(self.first, math.floor(border) + 1)
        else:
            self.last = min(self.last, math.ceil(border) - 1)

    def move(self):
        center = (self.first + self.last) / 2
        target = int(2 * center - self.pos)
        at_wall = self.pos == 0 or self.pos == self.length - 1
        if target < 0:
            target = self.first
        elif target >= self.length:
            target = self.last
        elif at_wall and self.first <= self.pos <= self.last:
            target = int(center)
        if target == self.pos:
            target += 1
        self.prev = self.pos
        self.pos = target


def play():
    width, height = map(int, input().split())
    input()
    start_x, start_y = map(int, input().split())
    horizontal = Axis(width, start_x)
    vertical = Axis(height, start_y)
    active = None

    while True:
        feedback = input()
        if active is not None:
            active.update(feedback)
            print("range", active.first, active.last, file=sys.stderr)
        if not vertical.solved():
            active = vertical
        else:
            active = horizontal
        if active.solved():
            print(horizontal.first, vertical.first)
        else:
            active.move()
            print(horizontal.pos, vertical.pos)


if __name__ == "__main__":
    play()
