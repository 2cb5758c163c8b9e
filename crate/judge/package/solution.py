#!/usr/bin/env python3
from collections import deque
from typing import Optional

PROBLEM = 13460
LIMIT = None if PROBLEM == 15653 else 10

Cell = Optional[int]  # row * cols + col, or None for a marble that has dropped


def roll(grid: str, cell: int, step: int, other: Cell) -> Cell:
    while grid[cell + step] != "#" and cell + step != other:
        cell += step
        if grid[cell] == "O":
            return None
    return cell


def tilt(grid: str, red: int, blue: int, step: int) -> "tuple[Cell, Cell]":
    if red * step > blue * step:
        red_end = roll(grid, red, step, None)
        return red_end, roll(grid, blue, step, red_end)
    blue_end = roll(grid, blue, step, None)
    return roll(grid, red, step, blue_end), blue_end


def shortest_win(grid: str, cols: int) -> Optional[str]:
    start = grid.index("R"), grid.index("B")
    seen, queue = {start}, deque([(start, "")])
    while queue:
        position, moves = queue.popleft()
        if len(moves) == LIMIT:
            break
        for letter, step in zip("LRUD", (-1, 1, -cols, cols)):
            red, blue = tilt(grid, *position, step)
            if blue is None:
                continue
            if red is None:
                return moves + letter
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append(((red, blue), moves + letter))
    return None


rows, cols = map(int, input().split())
win = shortest_win("".join(input().strip() for _ in range(rows)), cols)
if PROBLEM == 13459:
    print(1 if win else 0)
else:
    print(len(win) if win else -1)
    if win and PROBLEM == 15644:
        print(win)
