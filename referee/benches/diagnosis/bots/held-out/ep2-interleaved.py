"""An object-oriented bot that switches axis from turn to turn, to whichever offers the better cut."""

# twins: lower/upper horizontal/vertical previous/current
from typing import Optional


class Axis:
    def __init__(self, extent: int, start: int) -> None:
        self.extent = extent
        self.lower = 0
        self.upper = extent - 1
        self.previous = start
        self.current = start

    @property
    def solved(self) -> bool:
        return self.lower == self.upper

    @property
    def reflection(self) -> int:
        return self.lower + self.upper - self.current

    @property
    def can_halve(self) -> bool:
        return 0 <= self.reflection < self.extent

    def move(self, target: int) -> None:
        self.previous, self.current = self.current, target

    def approach(self) -> None:
        self.move(self.lower if self.current > self.upper else self.upper)

    def probe(self) -> None:
        if not self.can_halve:
            self.approach()
            return
        target = self.reflection
        if self.current in (0, self.extent - 1) and self.lower <= self.current <= self.upper:
            target = (self.lower + self.upper) // 2
        self.move(target + 1 if target == self.current else target)

    def learn(self, feedback: str) -> None:
        total = self.previous + self.current
        if feedback == "SAME":
            self.lower = self.upper = total // 2
            return
        hot, cold = (self.current, self.previous) if feedback == "WARMER" else (self.previous, self.current)
        if hot < cold:
            self.upper = min(self.upper, (total - 1) // 2)
        else:
            self.lower = max(self.lower, total // 2 + 1)


class Knight:
    def __init__(self) -> None:
        width, height = map(int, input().split())
        self.jumps = int(input())
        x, y = map(int, input().split())
        self.horizontal = Axis(width, x)
        self.vertical = Axis(height, y)
        self.probed: Optional[Axis] = None

    def play(self, feedback: str) -> str:
        if self.probed is not None:
            self.probed.learn(feedback)
        both = (self.horizontal, self.vertical)
        unsolved = [axis for axis in both if not axis.solved]
        if unsolved:
            self.probed = max(unsolved, key=lambda axis: (axis.can_halve, axis.upper - axis.lower))
            self.probed.probe()
        else:
            for axis in both:
                axis.move(axis.lower)
        return f"{self.horizontal.current} {self.vertical.current}"


knight = Knight()
while True:
    print(knight.play(input()))
