# [queue]
from collections import deque

# [read]
n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]


def find(letter):
    for y in range(n):
        for x in range(m):
            if board[y][x] == letter:
                return y, x


# [roll]
dy = [0, 0, -1, 1]  # L, R, U, D
dx = [-1, 1, 0, 0]


def roll(y, x, d):
    steps = 0
    while board[y + dy[d]][x + dx[d]] != "#":
        y += dy[d]
        x += dx[d]
        steps += 1
        # [hole]
        if board[y][x] == "O":
            break
    # [roll]
    return y, x, steps


# [both]
def tilt(ry, rx, by, bx, d):
    ry, rx, red_steps = roll(ry, rx, d)
    by, bx, blue_steps = roll(by, bx, d)
    # [drop]
    if board[by][bx] == "O":
        return ry, rx, by, bx
    # [settle]
    if (ry, rx) == (by, bx):
        if red_steps > blue_steps:
            ry, rx = ry - dy[d], rx - dx[d]
        else:
            by, bx = by - dy[d], bx - dx[d]
    # [both]
    return ry, rx, by, bx


# [judge]
def judge(ry, rx, by, bx):
    if board[by][bx] == "O":
        return "lost"
    if board[ry][rx] == "O":
        return "won"
    return "open"


# [queue]
def bfs(ry, rx, by, bx):
    queue = deque([(ry, rx, by, bx, 0)])
    # [visited]
    visited = {(ry, rx, by, bx)}
    # [queue]
    while queue:
        ry, rx, by, bx, count = queue.popleft()
        # [limit]
        if count == 10:
            break
        # [queue]
        for d in range(4):
            nry, nrx, nby, nbx = tilt(ry, rx, by, bx, d)
            result = judge(nry, nrx, nby, nbx)
            if result == "lost":
                continue
            if result == "won":
                return count + 1
            # [visited]
            if (nry, nrx, nby, nbx) in visited:
                continue
            visited.add((nry, nrx, nby, nbx))
            # [queue]
            queue.append((nry, nrx, nby, nbx, count + 1))
    return -1


# [read]
ry, rx = find("R")
by, bx = find("B")
# [read..roll] print(ry, rx, by, bx)
# [roll..both] ry, rx, steps = roll(ry, rx, 0)
# [roll..both] print(ry, rx)
# [both..queue] ry, rx, by, bx = tilt(ry, rx, by, bx, 0)
# [both..judge] print(ry, rx, by, bx)
# [judge..queue] print(judge(ry, rx, by, bx))
# [queue]
print(bfs(ry, rx, by, bx))
