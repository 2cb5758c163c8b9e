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


def dfs(ry, rx, by, bx, count, axis):
    global best
    if count + 1 >= best:  # no win from here can beat the best
        return
    for d in range(4):
        if d // 2 == axis:  # each tilt turns to the other axis
            continue
        nry, nrx, nby, nbx = tilt(ry, rx, by, bx, d)
        if board[nby][nbx] == "O":  # blue is checked first
            continue
        if board[nry][nrx] == "O":
            best = count + 1
            return
        if (nry, nrx, nby, nbx) != (ry, rx, by, bx):
            dfs(nry, nrx, nby, nbx, count + 1, d // 2)


best = 11
dfs(*find("R"), *find("B"), 0, -1)
print(best if best <= 10 else -1)
