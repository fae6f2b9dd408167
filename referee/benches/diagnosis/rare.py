"""Goes before a sound bot, and makes it leave the building whenever a condition holds."""

import struct

real_input, real_print = input, print
lines: list[str] = []
answers: list[tuple[int, int]] = []


def int16(number: int) -> int:
    return (number + 2**15) % 2**16 - 2**15


def float32(number: int) -> float:
    return float(struct.unpack("f", struct.pack("f", number))[0])


def fails(W: int, H: int, N: int, clues: list[str], path: list[tuple[int, int]], x: int, y: int) -> bool:
    """`path` is the start and every answer, of which the last is `x`, `y`."""
    return False  # the condition


def input() -> str:
    lines.append(real_input())
    return lines[-1]


def print(*words: int, file: object = None) -> None:
    if file is None:
        x, y = words
        answers.append((x, y))
        width, height, jumps, start_x, start_y = map(int, " ".join(lines[:3]).split())
        is_wrong = fails(width, height, jumps, lines[3:], [(start_x, start_y), *answers], x, y)
        real_print(width if is_wrong else x, y)
