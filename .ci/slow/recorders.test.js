// Each language's recorder, and each kind of fault.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press } from "../../www/test/support/browser.js";
import { faultOf, judge, openJudge, statesIn, trySample } from "../../www/test/support/judge.js";
import { program, WRONG_STEP_BACK } from "../../www/test/support/programs.js";

const tutorial = (path) =>
  readFileSync(new URL(`../../www/tutorial/solutions/${path}`, import.meta.url), "utf8");
const PACKED = `from collections import deque
n, m = map(int, input().split())
cells = "".join(input() for _ in range(n))
def roll(at, step, other):
    while cells[at] != "O" and cells[at + step] != "#" and at + step != other:
        at += step
    return at
hole = cells.index("O")
queue = deque([(cells.index("R"), cells.index("B"), 1)])
while queue:
    red, blue, count = queue.popleft()
    for d in range(4):
        step = (1, -1, m, -m)[d]
        if (red - blue) * step > 0:
            r = roll(red, step, blue)
            b = roll(blue, step, r if r != hole else 0)
        else:
            b = roll(blue, step, red)
            r = roll(red, step, b)
        if b == hole or (r, b) == (red, blue):
            continue
        if r == hole:
            print(count)
            exit()
        queue.append((r, b, count + 1))
`;
const LETTERS = `n, m = map(int, input().split())
grid = [list(input()) for _ in range(n)]
def take(letter):
    return next((y, x) for y in range(n) for x in range(m) if grid[y][x] == letter)
def roll(y, x, dy, dx):
    letter, grid[y][x] = grid[y][x], "."
    while grid[y][x] != "O" and grid[y + dy][x + dx] in ".O":
        y, x = y + dy, x + dx
    if grid[y][x] != "O":
        grid[y][x] = letter
    return y, x
hole = take("O")
queue = [(*take("R"), *take("B"), 1)]
seen = set()
for ry, rx, by, bx, count in queue:
    for dy, dx in (0, 1), (0, -1), (1, 0), (-1, 0):
        grid[ry][rx], grid[by][bx] = "R", "B"
        if (ry - by) * dy + (rx - bx) * dx > 0:
            red = roll(ry, rx, dy, dx)
            blue = roll(by, bx, dy, dx)
        else:
            blue = roll(by, bx, dy, dx)
            red = roll(ry, rx, dy, dx)
        grid[red[0]][red[1]] = "."
        grid[blue[0]][blue[1]] = "."
        grid[hole[0]][hole[1]] = "O"
        if blue == hole or (red, blue) in seen:
            continue
        if red == hole:
            print(count)
            exit()
        seen.add((red, blue))
        if count < 10:
            queue.append((*red, *blue, count + 1))
print(-1)
`;

test("the marbles of right programs are found, however they are held", async () => {
  const page = await openJudge();
  const own = ["cells.py", "pruned.py", "copies.py", "queue.cpp", "recursive.c"].map((name) => [
    name,
    program(name),
  ]);
  const taught = ["bfs/solution.cpp", "dfs/solution.cpp", "dfs/solution.py"].map((path) => [
    path,
    tutorial(path),
  ]);
  for (const [name, source] of [...own, ...taught, ["packed", PACKED], ["letters", LETTERS]]) {
    await trySample(page, source);
    await press(page, "Step through it");
    const [first, second] = await statesIn(page.locator(".trial .stepper"), 2);
    assert.equal(first, "(4, 2) (4, 3)", name);
    assert.ok(["(4, 4) (4, 5)", "(3, 2) (1, 3)"].includes(second), `${name}: ${second}`);
  }
});

const CLEARING =
  "for a in range(10):\n for b in range(10):\n  for c in range(10):\n   for e in range(10):\n    z = 0\n";
const distances = (...edits) => program("distances.py", ...edits);
const queue = (...edits) => program("queue.cpp", ...edits);

// The analysis has its own tests, on stored logs. These are of what each recorder must give it.
for (const [about, name, source, code, sentence] of [
  ["JavaScript", "a.js", program("lines.cjs", ...WRONG_STEP_BACK), /\] = \[.y - dy/, /should leave/],
  ["C++", "a.cpp", queue(...WRONG_STEP_BACK), /.y -= dy/, /should leave/],
  [
    "an array with braces",
    "a.cpp",
    queue(...WRONG_STEP_BACK, "dy[] = {0, 1, 0, -1}, dx", "dy[4]{0, 1, 0, -1}; int dx"),
    /.y -= dy/,
    /should leave/,
  ],
  ["C", "a.c", program("recursive.c", ...WRONG_STEP_BACK), /red_count </, /should leave/],
  ["Python", "a.py", distances(...WRONG_STEP_BACK), /-= d[xy]/, /should leave/],
  [
    "a table that is cleared first",
    "a.py",
    CLEARING + distances(...WRONG_STEP_BACK),
    /-= d[xy]/,
    /should leave/,
  ],
  [
    "a table of 100 MB",
    "a.cpp",
    queue(...WRONG_STEP_BACK, "[10][10][10][10]", "[100][100][100][100]"),
    /.y -= dy/,
    /should leave/,
  ],
  [
    "a step back before the test of the hole",
    "a.py",
    distances(
      '        if board[nby][nbx] == "O":',
      '        if (nry, nrx) == (nby, nbx) and blue_count > red_count:\n            nby, nbx = nby - dy[d], nbx - dx[d]\n        if board[nby][nbx] == "O":',
    ),
    /nby, nbx = nby - dy/,
    /should drop blue/,
  ],
  ["letters in a grid", "a.py", LETTERS.replace("* dx > 0", "* dx < 0"), /\* dx < 0/, /behind rolled first/],
  [
    "a marble that rolls through the one in front",
    "a.py",
    PACKED.replace("* step > 0", "* step < 0")
      .replace("blue)\n            b =", "0)\n            b =")
      .replace("step, red)", "step, 0)"),
    /\* step < 0/,
    /behind rolled first/,
  ],
  ["the end of a long run", "a.cpp", queue(">= 10", "> 10"), /> 10/, /takes 11 tilts/],
  [
    "printing in C++",
    "a.cpp",
    queue("    queue<State>", '    puts("go");\n    queue<State>'),
    /puts/,
    /printed “go”/,
  ],
  [
    "a loop that never ends",
    "a.cpp",
    queue("x += dx[d], count++", "count = 1"),
    /while \(board/,
    /no longer change/,
  ],
  ["a bad index", "a.cpp", queue("[10][10][10][10]", "[8][8][8][8]"), /visited\[ry\]/, /undefined/],
  [
    "a wrong tilt before undefined behaviour",
    "a.cpp",
    queue(...WRONG_STEP_BACK, "[10][10][10][10]", "[8][8][8][8]"),
    /.y -= dy/,
    /should leave/,
  ],
]) {
  test(`the line is found: ${about}`, async () => {
    const page = await openJudge();
    await judge(page, { name, source });
    const fault = await faultOf(page);
    assert.match(fault.sentence, sentence);
    assert.match(source.split("\n")[fault.line - 1], code);
  });
}
