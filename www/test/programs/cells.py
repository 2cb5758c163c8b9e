# Breadth first, a level at a time. Both marbles take one step after another until neither can.
height, width = map(int, input().split())
grid = [input() for _ in range(height)]
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def find(letter):
    for row in range(height):
        for col in range(width):
            if grid[row][col] == letter:
                return row, col


def advance(marble, other, step):
    if marble == hole:
        return marble
    ahead = (marble[0] + step[0], marble[1] + step[1])
    if grid[ahead[0]][ahead[1]] == "#":
        return marble
    if ahead == other and other != hole:
        return marble
    return ahead


def tilt(red, blue, step):
    while True:
        next_red = advance(red, blue, step)
        next_blue = advance(blue, next_red, step)
        if next_red == red and next_blue == blue:
            return red, blue
        red = next_red
        blue = next_blue


def search():
    level = [(find("R"), find("B"))]
    seen = set(level)
    for count in range(1, 11):
        following = []
        for red, blue in level:
            for step in STEPS:
                new_red, new_blue = tilt(red, blue, step)
                if new_blue == hole:
                    continue
                if new_red == hole:
                    return count
                if (new_red, new_blue) not in seen:
                    seen.add((new_red, new_blue))
                    following.append((new_red, new_blue))
        level = following
    return -1


hole = find("O")
print(search())
