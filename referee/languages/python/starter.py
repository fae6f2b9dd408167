# @ABOUT
import sys

width, height = map(int, input().split())
jumps = int(input())
x, y = map(int, input().split())

while True:
    # @CLUE
    clue = input()
    print(f"{width}x{height}, {jumps} jumps: {clue}", file=sys.stderr)

    # @SEARCH
    x = (x + 1) % width
    y = (y + 1) % height
    print(x, y)
