// Programs with one of the listed mistakes, in other styles than its model, and with no code in common.

import { program } from "../support/programs.js";

const NO_MARKS = [
  "    if met.get((rr, rc, br, bc), 99) <= depth:\n        return\n    met[(rr, rc, br, bc)] = depth\n",
  "",
];
const RED_FIRST = [
  '        if board[nby][nbx] == "O":\n            continue\n',
  "",
  "        if nry == nby",
  '        if board[nby][nbx] == "O":\n            continue\n        if nry == nby',
];
const MARK = "            visited[nry][nrx][nby][nbx] = True\n";

const EDITS = {
  "early-win": [
    ["distances.py", ...RED_FIRST],
    ["pruned.py", "if r2 == -1:", "if r2 == -1 and r1 != -1:"],
    [
      "cells.py",
      "        next_blue = advance",
      "        if next_red == hole and blue != hole:\n            return next_red, blue\n        next_blue = advance",
    ],
  ],
  "red-first": [
    ["pruned.py", "if rr * dr[d] + rc * dc[d] > br * dr[d] + bc * dc[d]:", "if True:"],
    ["copies.py", "if (red[0] - blue[0]) * dy + (red[1] - blue[1]) * dx > 0:", "if True:"],
  ],
  "same-cell": [
    ["distances.py", "if nry == nby and nrx == nbx:", "if False:"],
    ["cells.py", "if ahead == other and other != hole:", "if False:"],
  ],
  "wrong-step-back": [["distances.py", "red_count > blue_count", "red_count < blue_count"]],
  "rest-on-hole": [
    ["cells.py", "    if marble == hole:\n        return marble\n", "", " and other != hole", ""],
  ],
  "ghost-walls": [
    ["pruned.py", '[c + dc[d]] != "#":', '[c + dc[d]] in ".O":'],
    ["cells.py", '[ahead[1]] == "#":', '[ahead[1]] not in ".O":'],
  ],
  "eleventh-tilt": [
    ["distances.py", "len(path) >= 10", "len(path) > 10"],
    ["copies.py", "answer = 11", "answer = 12", "answer < 11", "answer < 12"],
  ],
  "nine-tilts": [
    ["cells.py", "range(1, 11)", "range(1, 10)"],
    ["pruned.py", "best <= 10", "best < 10"],
  ],
  "stop-on-blue": [
    [
      "distances.py",
      "            continue",
      '            finish("")',
      '            finish(path + "UDLR"[d])',
      '            queue.append((0, 0, 0, 0, path + "UDLR"[d]))\n            continue',
      "    if PROBLEM != 15653",
      "    if ry == 0:\n        finish(path)\n    if PROBLEM != 15653",
      "        break",
      "        continue",
    ],
    ["distances.py", "            continue", '            finish("")'],
    ["cells.py", "continue", "return -1"],
  ],
  "continue-after-blue": [
    [
      "cells.py",
      "                if new_blue == hole:\n",
      "                if new_blue == hole and blue != hole and new_red == hole:\n",
    ],
  ],
  "red-only-visited": [
    ["distances.py", "[nry][nrx][nby][nbx]", "[nry][nrx][0][0]", "[ry][rx][by][bx]", "[ry][rx][0][0]"],
    [
      "distances.py",
      MARK,
      "",
      "[nry][nrx][nby][nbx]",
      "[nry][nrx][0][0]",
      "    for d in",
      "    visited[ry][rx][0][0] = True\n    for d in",
    ],
    [
      "cells.py",
      "seen = set(level)",
      "seen = set()",
      "(new_red, new_blue) not in",
      "new_red not in",
      "add((new_red, new_blue))",
      "add(new_red)",
    ],
  ],
  "separate-visited": [
    [
      "cells.py",
      "seen = set(level)",
      "reds, blues = {level[0][0]}, {level[0][1]}",
      "(new_red, new_blue) not in seen",
      "new_red not in reds or new_blue not in blues",
      "seen.add((new_red, new_blue))",
      "reds.add(new_red), blues.add(new_blue)",
    ],
    [
      "cells.py",
      "seen = set(level)",
      "reds, blues = set(), set()",
      "(new_red, new_blue) not in seen",
      "new_red not in reds and new_blue not in blues",
      "seen.add((new_red, new_blue))",
      "reds.add(new_red), blues.add(new_blue)",
    ],
  ],
  "skip-still-red": [
    [
      "distances.py",
      "        if nry == nby",
      "        if red_count == 0:\n            continue\n        if nry == nby",
      "        if not visited",
      "        if (nry, nrx) != (ry, rx) and not visited",
    ],
    ["copies.py", " or new_blue != blue", ""],
  ],
  "silent-no-win": [["pruned.py", "print(best if best <= 10 else -1)", "if best <= 10:\n    print(best)"]],
  "count-less-one": [
    ["cells.py", "return count", "return count - 1"],
    ["copies.py", "first_blue, 1,", "first_blue, 0,"],
  ],
  "never-unmarked": [
    ["pruned.py", "met.get((rr, rc, br, bc), 99) <= depth", "(rr, rc, br, bc) in met"],
    [
      "pruned.py",
      ...NO_MARKS,
      "        dfs(r1",
      "        if (r1, c1, r2, c2) not in met:\n            met[r1, c1, r2, c2] = 1\n            dfs(r1",
    ],
  ],
  "first-win": [
    ["copies.py", "answer = min(answer, count)", "print(count)\n            exit()"],
    [
      "pruned.py",
      "met.get((rr, rc, br, bc), 99) <= depth",
      "(rr, rc, br, bc) in met",
      "best = min(best, depth + 1)",
      "print(depth + 1)\n            exit()",
    ],
  ],
  "not-restored": [
    [
      "copies.py",
      "def play(grid, red, blue, count, ways):\n    global answer",
      "def play(count, ways):\n    global answer, grid, red, blue",
      "play(copy, new_red, new_blue, count",
      "grid, red, blue = copy, new_red, new_blue\n            play(count",
      "play(start, first_red, first_blue, 1",
      "grid, red, blue = start, first_red, first_blue\nplay(1",
    ],
  ],
  "erased-hole": [
    [
      "pruned.py",
      "cells = data[2:]",
      "cells = [list(row) for row in data[2:]]",
      "met.get((rr, rc, br, bc), 99) <= depth",
      "(rr, rc, br, bc) in met",
      "            return -1, -1",
      '            cells[r][c] = "."\n            return -1, -1',
    ],
  ],
};

export const LISTED = Object.entries(EDITS).flatMap(([mistake, programs]) =>
  programs.map(([style, ...edits]) => ({
    mistake,
    edit: `${mistake} in ${style}`,
    source: program(style, ...edits),
  })),
);
