import assert from "node:assert/strict";
import { test } from "node:test";
import { TRAP, unsolvableBoard } from "./support/boards.js";
import {
  canvasPixels,
  eventually,
  openPlayground,
  PHONE,
  paste,
  press,
  pressInside,
  says,
} from "./support/browser.js";
import { marbleCells } from "./support/pixels.js";
import { cellPoints, touchDrag } from "./support/touch.js";

const HEADLINE = ".headline strong";
const moves = (page) => page.locator("#player").evaluate((player) => player.moves);

test("keys play, a loss can be undone, and hints lead to the optimum", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await press(page, "Play");
  await says(page, HEADLINE, "0 tilts · best 4");
  await page.keyboard.press("ArrowLeft");
  await says(page, HEADLINE, "Blue drops at move 1");
  await press(page, "Undo");
  assert.deepEqual(marbleCells(await canvasPixels(page), 7), { red: [4, 2], blue: [4, 3] });
  await page.keyboard.press("d");
  await press(page, "Hint");
  await says(page, ".sentence", "Hint: Up. 3 tilts to go.");
  for (const key of ["w", "a", "ArrowDown"]) await page.keyboard.press(key);
  await says(page, HEADLINE, "Optimal: wins in 4 tilts");
  await press(page, "Restart");
  assert.equal(await moves(page), "");
});

test("a quiet sign shows when the position can't be won", async () => {
  const page = await openPlayground("mode=play&board=me1-4x7-2R2-wwOww");
  await says(page, ".quiet", "");
  await press(page, "Left");
  await says(page, ".quiet", "No win from here");
  await press(page, "Undo");
  await says(page, ".quiet", "");
});

test("a typed sequence is played and judged", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}`);
  await page.locator("#player").evaluate((player) => player.setAttribute("speed", "20"));
  for (const [typed, verdict] of [
    ["4 ruld", "Optimal: wins in 4 tilts"],
    ["DRULD", "Wins in 5, but longer than the best, 4"],
    ["RRLU", "Blue drops at move 3"],
    ["RU", "Doesn't finish: red is still on the board"],
    ["RULDR", "Optimal: wins in 4 tilts (1 more never played)"],
  ]) {
    await page.getByPlaceholder("Type moves").fill(typed);
    await page.keyboard.press("Enter");
    await says(page, HEADLINE, verdict);
  }
  await page.getByPlaceholder("Type moves").fill("RUX");
  await press(page, "Run");
  await says(page, ".sentence", /^Character 3: “X”/);
});

test("swipes tilt the board once it is tapped, and scroll the page until then", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}`, PHONE);
  await touchDrag(page, await cellPoints(page, 7, [4, 3], [1, 3]));
  await eventually(() => page.evaluate(() => scrollY > 20), true);
  assert.equal(await moves(page), "");

  const tapped = await openPlayground(`mode=play&board=${TRAP}`, PHONE);
  await tapped.locator("canvas").tap();
  await touchDrag(tapped, await cellPoints(tapped, 7, [2, 1], [2, 5]));
  await touchDrag(tapped, await cellPoints(tapped, 7, [4, 3], [1, 3]));
  assert.deepEqual([await moves(tapped), await tapped.evaluate(() => scrollY)], ["RU", 0]);
});

test("keys work at once after a preset or a new puzzle, and a held key tilts once", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}`);
  for (const [name, best] of [
    ["Exactly 10", 10],
    ["New puzzle", 7],
  ]) {
    await pressInside(page, name);
    await says(page, HEADLINE, `0 tilts · best ${best}`);
    for (let i = 0; i < 4; i++) await page.keyboard.down("ArrowRight");
    await page.keyboard.up("ArrowRight");
    assert.equal(await moves(page), "R");
  }
});

test("moves are read as people write them, and digits are refused", async () => {
  const page = await openPlayground("mode=play");
  const run = async (typed) => {
    await page.getByPlaceholder("Type moves").selectText();
    await page.keyboard.type(`${typed}\n`);
  };
  for (const [typed, read] of [
    ["우 하 좌", "RDL"],
    ["왼쪽 아래 오른쪽", "LDR"],
    ["right down left", "RDL"],
    ["R -> D", "RD"],
    ["R→D→L", "RDL"],
    ["['R', 'D']", "RD"],
    ["⬅️⬇️", "LD"],
    ["ＲＵ.", "RU"],
    ["ㄱㅇㅣ", "RDL"],
  ]) {
    await run(typed);
    assert.equal(await moves(page), read, typed);
  }
  for (const typed of ["0312", "3L"]) {
    await run(typed);
    await says(page, ".sentence", new RegExp(`^Character 1: the digit ${typed[0]} is not a move`));
    assert.equal(await moves(page), "RDL");
  }
});

test("a hint never tells of an undo that can't be made, nor gives up while it is looking", async () => {
  const page = await openPlayground("mode=play&board=me1-3x6-RBwO");
  await press(page, "Hint");
  await says(page, ".sentence", "This board can't be won, so there is no hint.");
  await paste(page, unsolvableBoard(100, 64));
  await says(page, HEADLINE, /^Searching/);
  await press(page, "Hint");
  await says(page, ".sentence", "Looking for a hint…");
});
