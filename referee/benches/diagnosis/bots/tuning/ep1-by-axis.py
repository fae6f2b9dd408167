# twins: low/high less/more
import sys

LESS = ["L", "U"]
MORE = ["R", "D"]

size = list(map(int, sys.stdin.readline().split()))
sys.stdin.readline()
me = list(map(int, sys.stdin.readline().split()))

low = [0, 0]
high = [size[0] - 1, size[1] - 1]

for line in sys.stdin:
    for axis in range(2):
        if LESS[axis] in line:
            high[axis] = me[axis] - 1
        elif MORE[axis] in line:
            low[axis] = me[axis] + 1
        else:
            continue  # already lined up
        me[axis] = (low[axis] + high[axis] + 1) // 2
    sys.stdout.write(" ".join(map(str, me)) + "\n")
    sys.stdout.flush()
