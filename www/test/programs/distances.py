# Breadth first. Each marble rolls alone, and the one that went farther steps back.
import sys
from collections import deque

PROBLEM = 13460
input = sys.stdin.readline
n, m = map(int, input().split())
board = [list(input().rstrip()) for _ in range(n)]
dy = [-1, 1, 0, 0]
dx = [0, 0, -1, 1]
visited = [[[[False] * m for _ in range(n)] for _ in range(m)] for _ in range(n)]

for i in range(n):
    for j in range(m):
        if board[i][j] == "R":
            ry, rx = i, j
        if board[i][j] == "B":
            by, bx = i, j


def move(y, x, d):
    count = 0
    while board[y + dy[d]][x + dx[d]] != "#" and board[y][x] != "O":
        y += dy[d]
        x += dx[d]
        count += 1
    return y, x, count


def finish(path):
    if PROBLEM == 13459:
        print(1 if path else 0)
    else:
        print(len(path) if path else -1)
    if PROBLEM == 15644 and path:
        print(path)
    exit()


queue = deque([(ry, rx, by, bx, "")])
visited[ry][rx][by][bx] = True
while queue:
    ry, rx, by, bx, path = queue.popleft()
    if PROBLEM != 15653 and len(path) >= 10:
        break
    for d in range(4):
        nry, nrx, red_count = move(ry, rx, d)
        nby, nbx, blue_count = move(by, bx, d)
        if board[nby][nbx] == "O":
            continue
        if board[nry][nrx] == "O":
            finish(path + "UDLR"[d])
        if nry == nby and nrx == nbx:
            if red_count > blue_count:
                nry -= dy[d]
                nrx -= dx[d]
            else:
                nby -= dy[d]
                nbx -= dx[d]
        if not visited[nry][nrx][nby][nbx]:
            visited[nry][nrx][nby][nbx] = True
            queue.append((nry, nrx, nby, nbx, path + "UDLR"[d]))
finish("")
