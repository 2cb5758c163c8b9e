# Every sequence that changes axis at each tilt, played on a copy of the grid with the marbles in it.
n, m = map(int, input().split())
start = [list(input()) for _ in range(n)]
WAYS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
answer = 11


def push(grid, y, x, dy, dx):
    marble = grid[y][x]
    grid[y][x] = "."
    while grid[y + dy][x + dx] == ".":
        y += dy
        x += dx
    if grid[y + dy][x + dx] == "O":
        return None
    grid[y][x] = marble
    return y, x


def play(grid, red, blue, count, ways):
    global answer
    if count >= answer:
        return
    for way in ways:
        dy, dx = WAYS[way]
        copy = [row[:] for row in grid]
        if (red[0] - blue[0]) * dy + (red[1] - blue[1]) * dx > 0:
            new_red = push(copy, red[0], red[1], dy, dx)
            new_blue = push(copy, blue[0], blue[1], dy, dx)
        else:
            new_blue = push(copy, blue[0], blue[1], dy, dx)
            new_red = push(copy, red[0], red[1], dy, dx)
        if new_blue is None:
            continue
        if new_red is None:
            answer = min(answer, count)
        elif new_red != red or new_blue != blue:
            play(copy, new_red, new_blue, count + 1, (2, 3) if way < 2 else (0, 1))


for y in range(n):
    for x in range(m):
        if start[y][x] == "R":
            first_red = (y, x)
        if start[y][x] == "B":
            first_blue = (y, x)
play(start, first_red, first_blue, 1, (0, 1, 2, 3))
print(answer if answer < 11 else -1)
