"""Episode 2, with an object for each axis, which take turns. Upper bounds are exclusive. $FAULT plants one fault."""

import os
from dataclasses import dataclass

FAULT = os.environ.get("FAULT")


@dataclass
class Axis:
    size: int
    at: int
    end: int
    start: int = 0

    def is_open(self) -> bool:
        return self.end - self.start > 1

    def move(self) -> int:
        old, last = self.at, self.end - 1
        mirror = self.start + last - old
        if FAULT == "uneven":
            mirror = 2 * (self.start + (last - self.start) // 8) - old
        if 0 <= mirror < self.size:
            by_wall = old in (0, self.size - 1) and old in (self.start, last)
            self.at = (self.start + last) // 2 if by_wall and FAULT != "wall" else mirror
        elif FAULT == "wall":
            self.at = 0 if mirror < 0 else self.size - 1
        else:
            self.at = self.start if mirror < 0 else last
        if self.at == old:
            self.at += 1 if old < last else -1
        return old

    def learn(self, old: int, clue: str) -> None:
        total = old + self.at
        if clue == "SAME":
            if FAULT != "ignored-same":
                self.start, self.end = total // 2, total // 2 + 1
        elif (clue == "WARMER") == (self.at > old):
            self.start = max(self.start, total // 2 + 1)
        else:
            self.end = min(self.end, (total + 1) // 2 + {"lost-bomb": -1, "stuck": 1}.get(FAULT or "", 0))


width, height = map(int, input().split())
input()
x, y = map(int, input().split())
input()
across, down = Axis(width, x, width), Axis(height, y, height)
while across.is_open() or down.is_open():
    for axis in filter(Axis.is_open, (across, down)):
        came_from = axis.move()
        print(across.at, down.at)
        axis.learn(came_from, input())
while True:
    print(min(across.start, width - 1), min(down.start, height - 1))
    input()
