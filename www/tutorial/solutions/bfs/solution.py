from collections import deque

n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]
dy = [0, 0, -1, 1]  # left, right, up, down
dx = [-1, 1, 0, 0]


def find(letter):
    for y in range(n):
        if letter in board[y]:
            return y, board[y].index(letter)


def roll(y, x, d):
    """Where a marble stops, and how far it rolled."""
    steps = 0
    while board[y][x] != "O" and board[y + dy[d]][x + dx[d]] != "#":
        y += dy[d]
        x += dx[d]
        steps += 1
    return y, x, steps


def tilt(ry, rx, by, bx, d):
    ry, rx, red_steps = roll(ry, rx, d)
    by, bx, blue_steps = roll(by, bx, d)
    if (ry, rx) == (by, bx) and board[ry][rx] != "O":
        if red_steps > blue_steps:  # the one that rolled farther was behind
            ry, rx = ry - dy[d], rx - dx[d]
        else:
            by, bx = by - dy[d], bx - dx[d]
    return ry, rx, by, bx


def bfs(ry, rx, by, bx):
    visited = [[[[False] * m for _ in range(n)] for _ in range(m)] for _ in range(n)]
    visited[ry][rx][by][bx] = True
    queue = deque([(ry, rx, by, bx, 0)])
    while queue:
        ry, rx, by, bx, count = queue.popleft()
        if count == 10:  # a state reached in 10 tilts is not tilted again
            break
        for d in range(4):
            nry, nrx, nby, nbx = tilt(ry, rx, by, bx, d)
            if board[nby][nbx] == "O":  # blue is checked first
                continue
            if board[nry][nrx] == "O":
                return count + 1
            if not visited[nry][nrx][nby][nbx]:
                visited[nry][nrx][nby][nbx] = True
                queue.append((nry, nrx, nby, nbx, count + 1))
    return -1


print(bfs(*find("R"), *find("B")))
