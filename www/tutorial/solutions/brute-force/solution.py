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


# [sequences]
def wins(moves):
    state = (ry, rx, by, bx)
    for d in moves:
        state = tilt(*state, d)
        result = judge(*state)
        if result != "open":
            return result == "won"
    return False


def count_wins(moves, length):
    if len(moves) == length:
        return 1 if wins(moves) else 0
    total = 0
    for d in range(4):
        # [turn]
        if moves and moves[-1] // 2 == d // 2:
            continue
        # [sequences]
        total += count_wins(moves + [d], length)
    return total


def solve():
    for length in range(1, 11):
        if count_wins([], length) > 0:
            return length
    return -1


# [read]
ry, rx = find("R")
by, bx = find("B")
# [limit..sequences] print(bfs(ry, rx, by, bx))
# [sequences]
print(solve())
