import assert from "node:assert/strict";
import { test } from "node:test";
import { TRAP } from "./support/boards.js";
import { canvasPixels, eventually, openPlayground, PHONE, press, says } from "./support/browser.js";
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
