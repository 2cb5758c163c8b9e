from collections import deque


def roll(cell, step, other):
    """Where a marble stops, or None if it drops."""
    while grid[cell + step] != "#" and cell + step != other:
        cell += step
        if grid[cell] == "O":
            return None
    return cell


def tilt(red, blue, step):
    if red * step > blue * step:  # red is in front, so it moves first
        red = roll(red, step, None)
        return red, roll(blue, step, red)
    blue = roll(blue, step, None)
    return roll(red, step, blue), blue


def solve():
    start = grid.index("R"), grid.index("B")
    seen, queue = {start}, deque([(start, 0)])
    while queue:
        position, count = queue.popleft()
        if count == 10:
            break
        for step in (-1, 1, -cols, cols):
            red, blue = tilt(*position, step)
            if blue is None:  # blue is checked first
                continue
            if red is None:
                return count + 1
            if (red, blue) not in seen:
                seen.add((red, blue))
                queue.append(((red, blue), count + 1))
    return -1


rows, cols = map(int, input().split())
grid = "".join(input().strip() for _ in range(rows))  # cell = row * cols + col
print(solve())
