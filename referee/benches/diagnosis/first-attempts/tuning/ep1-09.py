import signal
signal.alarm(5)

def still_possible(cell, here, clue):
    cx, cy = cell
    s = ""
    if cy < here[1]:
        s += "U"
    if cy > here[1]:
        s += "D"
    if cx < here[0]:
        s += "L"
    if cx > here[0]:
        s += "R"
    return s == clue


W, H = map(int, input().split())
N = int(input())
here = tuple(map(int, input().split()))

windows = ((i, j) for i in range(W) for j in range(H))

for turn in range(N):
    clue = input()
    windows = [c for c in windows if still_possible(c, here, clue)]
    here = windows[len(windows) // 2]
    print(here[0], here[1])
