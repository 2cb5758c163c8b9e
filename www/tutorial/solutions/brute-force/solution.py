from itertools import product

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


def wins(axis, sides):
    ry, rx, by, bx = start
    for side in sides:
        ry, rx, by, bx = tilt(ry, rx, by, bx, 2 * axis + side)
        if board[by][bx] == "O":  # blue is checked first
            return False
        if board[ry][rx] == "O":
            return True
        axis = 1 - axis  # each tilt turns to the other axis
    return False


def solve():
    for length in range(1, 11):
        for sides in product((0, 1), repeat=length):
            if wins(0, sides) or wins(1, sides):
                return length
    return -1


start = find("R") + find("B")
print(solve())
