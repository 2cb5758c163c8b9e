# One tilt, by moving every marble a cell at a time until none can move.
n, m = map(int, input().split())
board = [list(input().strip()) for _ in range(n)]
dy, dx = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}[input().strip()]
moved = True
while moved:
    moved = False
    for y in range(n):
        for x in range(m):
            if board[y][x] in "RB" and board[y + dy][x + dx] in ".O":
                if board[y + dy][x + dx] == ".":
                    board[y + dy][x + dx] = board[y][x]
                board[y][x] = "."
                moved = True
print("\n".join(map("".join, board)))
