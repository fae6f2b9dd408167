class Hero:
    def __init__(self):
        self.w, self.h = map(int, input().split())
        self.n = int(input())
        self.x, self.y = map(int, input().split())
        self.dx = self.w
        self.dy = self.h

    def jump(self, clue):
        # never further than half the way to the wall, and always shorter than last time
        if "L" in clue:
            self.dx = max(1, min(self.dx, self.x) // 2)
            self.x -= self.dx
        if "R" in clue:
            self.dx = max(1, min(self.dx, self.w - self.x) // 2)
            self.x += self.dx
        if "U" in clue:
            self.dy = max(1, min(self.dy, self.y) // 2)
            self.y -= self.dy
        if "D" in clue:
            self.dy = max(1, min(self.dy, self.h - self.y) // 2)
            self.y += self.dy
        print(self.x, self.y)


hero = Hero()
while True:
    hero.jump(input())
