"""A C programmer's bot with exclusive bounds on both sides, shifts and raw stdio."""

# twins: lb/ub row/col
import sys

rd = sys.stdin.readline

ncols, nrows = map(int, rd().split())
budget = int(rd())
col, row = map(int, rd().split())

# invariant: lb < bomb < ub
col_lb, col_ub = -1, ncols
row_lb, row_ub = -1, nrows

while budget > 0:
    budget -= 1
    buf = rd().strip()
    if not buf:
        break
    if buf[0] == "U":
        row_ub = row
    elif buf[0] == "D":
        row_lb = row
    if buf[-1] == "L":
        col_ub = col
    elif buf[-1] == "R":
        col_lb = col
    col = col_lb + ((col_ub - col_lb) >> 1)
    row = row_lb + ((row_ub - row_lb) >> 1)
    sys.stdout.write(f"{col} {row}\n")
    sys.stdout.flush()
