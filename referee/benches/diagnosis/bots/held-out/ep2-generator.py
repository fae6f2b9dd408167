"""A Pythonista's bot that runs one coroutine per axis over half-open intervals."""

# twins: begin/stop src/dst
from collections.abc import Generator
from typing import Callable

Window = tuple[int, int]
SIGN = {"WARMER": 1, "SAME": 0, "COLDER": -1}


def locate(length: int, src: int, window: Callable[[int], Window]) -> Generator[Window, int, Window]:
    """Yield probes until one coordinate is left; return it, and where we ended up."""
    begin, stop = 0, length
    while stop - begin > 1:
        dst = begin + stop - 1 - src
        if dst < 0:
            dst = begin
        elif dst >= length:
            dst = stop - 1
        elif {src, dst} == {0, length - 1} or (src in (0, length - 1) and src in range(begin, stop)):
            dst = (begin + stop - 1) // 2
        dst += dst == src

        side = (yield window(dst)) * (dst - src)
        half, odd = divmod(src + dst, 2)
        if side > 0:
            begin = max(begin, half + 1)
        elif side < 0:
            stop = min(stop, half + odd)
        else:
            begin, stop = half, half + 1
        src = dst
    return begin, src


def hunt(width: int, height: int, x0: int, y0: int) -> Generator[Window, int, None]:
    bomb_x, parked = yield from locate(width, x0, lambda x: (x, y0))
    bomb_y, _ = yield from locate(height, y0, lambda y: (parked, y))
    yield bomb_x, bomb_y


def main() -> None:
    shape, _, origin, _ = (input().split() for _ in range(4))
    plan = hunt(*map(int, shape + origin))
    print(*next(plan))
    while True:
        print(*plan.send(SIGN[input()]))


main()
