# twins: left/right top/bottom left/top right/bottom
from dataclasses import dataclass, replace
from typing import NamedTuple


class Window(NamedTuple):
    x: int
    y: int


@dataclass(frozen=True)
class Rect:
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    def centre(self) -> Window:
        return Window(self.left + self.width // 2, self.top + self.height // 2)


def narrowed(area: Rect, here: Window, heading: str) -> Rect:
    if heading in {"L", "UL", "DL"}:
        area = replace(area, width=here.x - area.left)
    elif heading in {"R", "UR", "DR"}:
        area = replace(area, left=here.x + 1, width=area.right - here.x - 1)
    else:
        area = replace(area, left=here.x, width=1)
    if heading in {"U", "UL", "UR"}:
        area = replace(area, height=here.y - area.top)
    elif heading in {"D", "DL", "DR"}:
        area = replace(area, top=here.y + 1, height=area.bottom - here.y - 1)
    else:
        area = replace(area, top=here.y, height=1)
    return area


def main() -> None:
    width, height = (int(word) for word in input().split())
    max_jumps = int(input())
    here = Window(*(int(word) for word in input().split()))
    area = Rect(0, 0, width, height)
    for _ in range(max_jumps):
        area = narrowed(area, here, input())
        here = area.centre()
        print(here.x, here.y, flush=True)


if __name__ == "__main__":
    main()
