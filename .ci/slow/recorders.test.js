// Each language's recorder, and each kind of fault.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press } from "../../www/test/support/browser.js";
import { faultOf, judge, openJudge, statesIn, trySample } from "../../www/test/support/judge.js";
import { lineOf, program, WRONG_STEP_BACK } from "../../www/test/support/programs.js";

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
  for (const [name, source] of [...own, ...taught, ["packed", PACKED]]) {
    await trySample(page, source);
    await press(page, "Step through it");
    const [first, second] = await statesIn(page.locator(".trial marble-escape"), 2);
    assert.equal(first.split("/")[4], "#ORB..#", name);
    assert.match(second, /#O\.\.RB#|#\.\.B\.\.#\/#\.#\.\.\.#\/#\.R\.\.\.#/, name);
  }
});

for (const [name, edits, faulty, sentence] of [
  ["lines.cjs", WRONG_STEP_BACK, "red_count <", /should leave (red|blue) at/],
  ["queue.cpp", WRONG_STEP_BACK, "red_count <", /should leave (red|blue) at/],
  ["recursive.c", WRONG_STEP_BACK, "red_count <", /should leave (red|blue) at/],
  ["distances.py", ['board[y][x] != "O"', 'board[y][x] != "0"'], '!= "0"', /rolls over it/],
  [
    "distances.py",
    ["            continue", "            break"],
    "            break",
    /gives up the other directions/,
  ],
  [
    "distances.py",
    ['if board[nby][nbx] == "O"', 'if board[by][bx] == "O"'],
    "if board[by]",
    /drops both marbles/,
  ],
  ["distances.py", ["in range(4)", "in range(3)"], "in range(3)", /without trying it/],
  ["distances.py", ["[nry][nrx][nby][nbx]", "[nry][nrx][0][0]"], "if not visited", /skips that state/],
  ["distances.py", ["dx = [0, 0, -1, 1]", "dx = [0, 0, 1, 1]"], "dx = [", /table of directions/],
  ["queue.cpp", ["{1, 0, -1, 0}", "{1, 0, 1, 0}"], "{1, 0, 1, 0}", /table of directions/],
  [
    "pruned.py",
    ["blue[1], 0)", "blue[1], 1)"],
    "blue[1], 1)",
    /one more than the right count.*may start wrong/,
  ],
  ["cells.py", ["return count", "return count - 1"], "return count", /one less than the right count\. See/],
  ["distances.py", [">= 10", ">= 9"], ">= 9", /stops after nine/],
]) {
  test(`${name} with ${edits[1].trim()}`, async () => {
    const [page, source] = [await openJudge(), program(name, ...edits)];
    await judge(page, { name, source });
    const fault = await faultOf(page);
    assert.match(fault.sentence, sentence);
    const after = fault.line - lineOf(source, faulty);
    assert.ok(after >= 0 && after <= 6, `line ${fault.line}`);
  });
}

test("a marble that rolls out of turn is blamed on the choice of who goes first", async () => {
  const source = PACKED.replace("* step > 0", "* step < 0").replace(
    "queue.append",
    "if count < 10: queue.append",
  );
  const page = await openJudge();
  await judge(page, { name: "a.py", source });
  const { line, sentence } = await faultOf(page);
  assert.match(sentence, /which of the two rolls first/);
  assert.equal(line, lineOf(source, "* step < 0"));
  assert.match(await page.locator(".report .walk").textContent(), /on another board/);
});

test("marbles that stay on one cell are blamed on the step back that is missing", async () => {
  const source = program("distances.py").replace(/nby -= dy\[d\]\n +nbx -= dx\[d\]/, "pass");
  const page = await openJudge();
  await judge(page, { name: "a.py", source });
  assert.ok(Math.abs((await faultOf(page)).line - lineOf(source, "pass")) <= 1);
});

test("a letter that is left in the grid is a board that wasn't put back", async () => {
  const page = await openJudge();
  await judge(page, { name: "a.py", source: LETTERS.replace('grid[blue[0]][blue[1]] = "."', "pass") });
  assert.match((await faultOf(page)).sentence, /have not been put back/);
});

test("a search that ends when a loss has its turn is blamed there", async () => {
  const source = PACKED.replace("b == hole or ", "")
    .replace("if r == hole:", "if r == hole and b != hole:")
    .replace("    for d in", "    if blue == hole or count > 10:\n        break\n    for d in")
    .concat("print(-1)\n");
  const page = await openJudge();
  await judge(page, { name: "a.py", source });
  const { line, sentence } = await faultOf(page);
  assert.match(sentence, /gives up the other directions/);
  assert.equal(line, lineOf(source, "        break"));
});

test("a loss that merely has the last turn isn't blamed for a state that was skipped", async () => {
  const source = PACKED.replace("b == hole or (r, b) == (red, blue)", "r in seen")
    .replace("while queue:", "seen = set()\nwhile queue:")
    .replace("if r == hole:", "if r == hole and b != hole:")
    .replace("    for d in", "    if blue == hole or count > 10:\n        continue\n    for d in")
    .replace("queue.append(", "seen.add(r)\n        queue.append(")
    .concat("print(-1)\nexit()\n");
  const page = await openJudge();
  await judge(page, { name: "a.py", source });
  assert.equal((await faultOf(page)).line, lineOf(source, "r in seen"));
});

test("a marble that rolls second and stops at where the other was isn't out of turn", async () => {
  const source = LETTERS.replace('letter, grid[y][x] = grid[y][x], "."', "letter = grid[y][x]").replace(
    "        grid[hole[0]]",
    '        grid[ry][rx] = grid[by][bx] = "."\n        grid[hole[0]]',
  );
  const page = await openJudge();
  await judge(page, { name: "a.py", source });
  assert.match((await faultOf(page)).sentence, /should leave (red|blue) at .* After line/);
});

test("a row with no room for its end doesn't bury the wrong tilt", async () => {
  const source = program("queue.cpp", ...WRONG_STEP_BACK)
    .replace("board[11][11]", "board[10][10]")
    .replace("for (int j = 0; j < m; j++) {", 'for (int j = 0; j < m; j++) {\nif (!j) scanf("%s", board[i]);')
    .replace("cin >> board[i][j];", "");
  const page = await openJudge();
  const { text } = await judge(page, { name: "a.cpp", source });
  assert.match(text, /room for 11/);
  assert.match((await faultOf(page)).sentence, /should leave (red|blue) at/);
});

test("a step back that is written on the line of its test is blamed, and not the roll", async () => {
  const source = program("distances.py", ...WRONG_STEP_BACK).replace(
    /(blue_count:|else:)\n +(n.y -= dy\[d\])\n +/g,
    "$1 $2; ",
  );
  const page = await openJudge();
  await judge(page, { name: "a.py", source });
  assert.ok([0, 1].includes((await faultOf(page)).line - lineOf(source, "red_count <")));
});

test("working variables that still hold the last result aren't taken for a state that wasn't put back", async () => {
  const source = program(
    "distances.py",
    ...["queue = deque(", "nry, nrx, nby, nbx = ry, rx, by, bx\nqueue = deque("],
    ...WRONG_STEP_BACK,
  );
  const page = await openJudge();
  await judge(page, { name: "a.py", source });
  assert.match((await faultOf(page)).sentence, /should leave (red|blue) at/);
});
