# Depth first, with the best so far and the depth at which each position was met.
import sys

sys.setrecursionlimit(10**6)
data = sys.stdin.read().split()
N, M = int(data[0]), int(data[1])
cells = data[2:]
dr = [0, 0, 1, -1]
dc = [1, -1, 0, 0]
best = 11
met = {}


def slide(r, c, d, other_r, other_c):
    while cells[r + dr[d]][c + dc[d]] != "#":
        if r + dr[d] == other_r and c + dc[d] == other_c:
            break
        r += dr[d]
        c += dc[d]
        if cells[r][c] == "O":
            return -1, -1
    return r, c


def dfs(rr, rc, br, bc, depth):
    global best
    if depth + 1 >= best:
        return
    if met.get((rr, rc, br, bc), 99) <= depth:
        return
    met[(rr, rc, br, bc)] = depth
    for d in range(4):
        if rr * dr[d] + rc * dc[d] > br * dr[d] + bc * dc[d]:
            r1, c1 = slide(rr, rc, d, br, bc)
            r2, c2 = slide(br, bc, d, r1, c1)
        else:
            r2, c2 = slide(br, bc, d, rr, rc)
            r1, c1 = slide(rr, rc, d, r2, c2)
        if r2 == -1:
            continue
        if r1 == -1:
            best = min(best, depth + 1)
            return
        dfs(r1, c1, r2, c2, depth + 1)


for r in range(N):
    for c in range(M):
        if cells[r][c] == "R":
            red = (r, c)
        elif cells[r][c] == "B":
            blue = (r, c)
dfs(red[0], red[1], blue[0], blue[1], 0)
print(best if best <= 10 else -1)
