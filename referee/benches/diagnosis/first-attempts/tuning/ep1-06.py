MOVES = {
    'U': (0, -1), 'UR': (1, -1), 'R': (1, 0), 'DR': (1, 1),
    'D': (0, 1), 'DL': (-1, 1), 'L': (-1, 0), 'UL': (-1, -1),
}

size = input()
jumps = input()
me = list(map(int, input().split()))

while 1:
    dx, dy = MOVES[input()]
    me[0] += dx
    me[1] += dy
    print(*me)
