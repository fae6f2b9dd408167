"""Episode 2: keeps a polygon, and jumps to its mirror image in the centre. It never lands on purpose."""

width, height = map(int, input().split())
input()
here = before = complex(*map(int, input().split()))
corners = [0j, width - 1 + 0j, complex(width - 1, height - 1), (height - 1) * 1j]


def edges():
    return zip(corners, corners[1:] + corners[:1])


def nearer_to(near, far):
    def lead(point):
        return ((point - (near + far) / 2) * (near - far).conjugate()).real

    for start, end in edges():
        if lead(start) >= 0:
            yield start
        if lead(start) * lead(end) < 0:
            yield start + (end - start) * lead(start) / (lead(start) - lead(end))


def target():
    triangles = [((start.conjugate() * end).imag, (start + end) / 3) for start, end in edges()]
    area = sum(part for part, _ in triangles)
    if abs(area) < 1e-6:
        return 2 * sum(corners) / max(len(corners), 1) - here
    return 2 * sum(part * centre for part, centre in triangles) / area - here


while True:
    clue = input()
    if clue in ("WARMER", "SAME"):
        corners = list(nearer_to(here, before))
    if clue in ("COLDER", "SAME"):
        corners = list(nearer_to(before, here))
    aim = target()
    x, y = sorted((0, round(aim.real), width - 1))[1], sorted((0, round(aim.imag), height - 1))[1]
    if complex(x, y) == here:
        x = abs(x - 1)
    before, here = here, complex(x, y)
    print(x, y)
