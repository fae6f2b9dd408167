import sys

w, h = [int(i) for i in input().split()]
n = int(input())
x0, y0 = [int(i) for i in input().split()]
input()


def find(size, cur, say):
    a, b = 0, size - 1
    while a < b:
        nxt = min(size - 1, max(0, a + b - cur))
        print(say(nxt))
        res = input()
        half = (cur + nxt) / 2
        print(a, b, res, file=sys.stderr)
        if res == "SAME":
            return int(half), nxt
        if (res == "WARMER" and nxt > cur) or (res == "COLDER" and nxt < cur):
            a = int(half) + 1
        else:
            b = int(half - 0.5)
        cur = nxt
    return a, cur


bomb_x, x0 = find(w, x0, lambda v: "{} {}".format(v, y0))
bomb_y, y0 = find(h, y0, lambda v: "{} {}".format(x0, v))
print(bomb_x, bomb_y)
