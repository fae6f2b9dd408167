"""A terse bot from a Clash of Code regular, who slices ranges and uses one-letter names."""

# twins: a/b p/q
w, h = map(int, input().split())
input()
x, y = map(int, input().split())
a, b = range(w), range(h)
while 1:
    s = input()
    p, q = x - a[0], y - b[0]
    if "L" in s:
        a = a[:p]
    if "R" in s:
        a = a[p + 1 :]
    if "U" in s:
        b = b[:q]
    if "D" in s:
        b = b[q + 1 :]
    x, y = a[len(a) // 2], b[len(b) // 2]
    print(x, y)
