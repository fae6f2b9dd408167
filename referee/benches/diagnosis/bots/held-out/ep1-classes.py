"""A Java developer's bot with an enum, an immutable point and a class for the search zone."""

# twins: north/south west/east north/west south/east
from dataclasses import dataclass
from enum import Enum


class Heading(Enum):
    NORTH = "U"
    SOUTH = "D"
    WEST = "L"
    EAST = "R"


@dataclass(frozen=True)
class Point:
    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x} {self.y}"


class SearchZone:
    def __init__(self, width: int, height: int) -> None:
        self._west = 0
        self._east = width - 1
        self._north = 0
        self._south = height - 1

    def restrict(self, origin: Point, heading: Heading) -> None:
        if heading is Heading.NORTH:
            self._south = min(self._south, origin.y - 1)
        elif heading is Heading.SOUTH:
            self._north = max(self._north, origin.y + 1)
        elif heading is Heading.WEST:
            self._east = min(self._east, origin.x - 1)
        else:
            self._west = max(self._west, origin.x + 1)

    def get_center(self) -> Point:
        return Point((self._west + self._east) // 2, (self._north + self._south) // 2)


class Player:
    @staticmethod
    def main() -> None:
        width, height = (int(token) for token in input().split())
        zone = SearchZone(width, height)
        input()
        position = Point(*(int(token) for token in input().split()))
        while True:
            for letter in input().strip():
                zone.restrict(position, Heading(letter))
            position = zone.get_center()
            print(position)


if __name__ == "__main__":
    Player.main()
