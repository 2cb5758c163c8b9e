#!/usr/bin/env python3
"""Exits with 42 if standard input is exactly a legal board, and with 43 if it isn't."""

import re
import sys


def fault(text: str) -> str:
    found = re.fullmatch(r"([3-9]|10) ([3-9]|10)\n((?:[#.ORB]+\n)+)", text)
    if not found:
        return "expected two sides from 3 to 10, and then rows of # . O R B"
    rows, cols, grid = int(found[1]), int(found[2]), found[3].split()
    if [len(row) for row in grid] != [cols] * rows:
        return f"expected {rows} rows of {cols} cells"
    if set(grid[0] + grid[-1] + "".join(row[0] + row[-1] for row in grid)) != {"#"}:
        return "the outer wall has a gap"
    if any(text.count(piece) != 1 for piece in "ORB"):
        return "expected exactly one each of O, R and B"
    return ""


complaint = fault(sys.stdin.buffer.read().decode("latin-1"))
print(complaint, file=sys.stderr)
sys.exit(43 if complaint else 42)
