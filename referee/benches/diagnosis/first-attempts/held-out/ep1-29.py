width, height = [int(i) for i in input().split()]
jumps = int(input())
bx, by = [int(i) for i in input().split()]

# columns and rows that could still have the bomb
cols = list(range(width))
rows = list(range(height))

while True:
    hint = input()
    if "L" in hint:
        cols = cols[:bx]
    if "R" in hint:
        cols = cols[bx + 1:]
    if "U" in hint:
        rows = rows[:by]
    if "D" in hint:
        rows = rows[by + 1:]
    bx = cols[len(cols) // 2]
    by = rows[len(rows) // 2]
    print(bx, by)
