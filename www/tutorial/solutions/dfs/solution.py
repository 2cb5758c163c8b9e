n, m = map(int, input().split())
board = [input().strip() for _ in range(n)]


def find(letter):
    for y in range(n):
        for x in range(m):
            if board[y][x] == letter:
                return y, x


dy = [0, 0, -1, 1]  # L, R, U, D
dx = [-1, 1, 0, 0]


def roll(y, x, d):
    steps = 0
    while board[y + dy[d]][x + dx[d]] != "#":
        y += dy[d]
        x += dx[d]
        steps += 1
        if board[y][x] == "O":
            break
    return y, x, steps


def tilt(ry, rx, by, bx, d):
    ry, rx, red_steps = roll(ry, rx, d)
    by, bx, blue_steps = roll(by, bx, d)
    if board[by][bx] == "O":
        return ry, rx, by, bx
    if (ry, rx) == (by, bx):
        if red_steps > blue_steps:
            ry, rx = ry - dy[d], rx - dx[d]
        else:
            by, bx = by - dy[d], bx - dx[d]
    return ry, rx, by, bx


def judge(ry, rx, by, bx):
    if board[by][bx] == "O":
        return "lost"
    if board[ry][rx] == "O":
        return "won"
    return "open"


# [dfs]
best = 11


def dfs(ry, rx, by, bx, count):
    global best
    if count + 1 >= best:
        return
    for d in range(4):
        nry, nrx, nby, nbx = tilt(ry, rx, by, bx, d)
        result = judge(nry, nrx, nby, nbx)
        if result == "won":
            best = count + 1
            return
        is_still = (nry, nrx, nby, nbx) == (ry, rx, by, bx)
        if result == "open" and not is_still:
            dfs(nry, nrx, nby, nbx, count + 1)


# [read]
ry, rx = find("R")
by, bx = find("B")
# [limit..dfs] print(bfs(ry, rx, by, bx))
# [dfs]
dfs(ry, rx, by, bx, 0)
print(best if best <= 10 else -1)
