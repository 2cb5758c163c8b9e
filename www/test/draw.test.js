import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL } from "./support/boards.js";
import { eventually, frames, openPlayground, PHONE, press, says } from "./support/browser.js";
import { cellPoints, touchDrag } from "./support/touch.js";

const EMPTY = "mode=draw&board=me1-5x7-R3B-5-O4";
const inner = async (page) =>
  (await page.inputValue("#text"))
    .trim()
    .split("\n")
    .slice(2, -1)
    .map((row) => row.slice(1, -1));

async function drag(page, from, to = from) {
  const [start, end] = await cellPoints(page, 7, from, to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 2 });
  await page.mouse.up();
}

test("the mouse paints, drags, adds and erases, and each stroke is one undo", async () => {
  const page = await openPlayground(EMPTY);
  await drag(page, [2, 1], [2, 5]);
  assert.deepEqual(await inner(page), ["R...B", "#####", "O...."]);
  await says(page, ".headline strong", /^Unsolvable/);
  await drag(page, [1, 1], [3, 3]);
  assert.deepEqual(await inner(page), ["....B", "#####", "O.R.."]);
  await says(page, ".headline strong", "Solved in 1 tilt");
  await press(page, "Blue");
  await page.getByLabel("Add another").check();
  await drag(page, [1, 2]);
  await press(page, "Erase");
  await drag(page, [1, 5], [2, 5]);
  assert.deepEqual(await inner(page), [".B...", "####.", "O.R.."]);

  await drag(page, [3, 3]);
  await says(page, "#toast", /needs a red marble/);
  for (let i = 0; i < 4; i++) await press(page, "Undo");
  assert.deepEqual(await inner(page), ["R...B", ".....", "O...."]);
  await press(page, "Redo");
  assert.deepEqual(await inner(page), ["R...B", "#####", "O...."]);
});

test("the keyboard alone can draw", async () => {
  const page = await openPlayground(EMPTY);
  await page.getByRole("application").focus();
  for (const key of [
    "Space",
    "ArrowRight",
    "ArrowDown",
    "Space",
    "ArrowRight",
    "Space",
    "ArrowRight",
    "o",
    "ArrowDown",
    "b",
    "Control+z",
  ]) {
    await page.keyboard.press(key);
  }
  assert.deepEqual(await inner(page), ["....B", ".R#O.", "....."]);
});

test("a finger paints and drags, and can still scroll the page", async () => {
  const page = await openPlayground(EMPTY, PHONE);
  await frames(page);
  await touchDrag(page, await cellPoints(page, 7, [2, 2], [2, 4]));
  await touchDrag(page, await cellPoints(page, 7, [1, 5], [3, 5]));
  assert.deepEqual(await inner(page), ["R....", ".###.", "O...B"]);
  await touchDrag(page, await cellPoints(page, 7, [3, 3], [0, 3]));
  await eventually(() => page.evaluate(() => scrollY > 20), true);
  assert.deepEqual(await inner(page), ["R....", ".###.", "O...B"]);
});

test("resizing keeps every piece", async () => {
  const page = await openPlayground(EMPTY);
  await page.getByLabel("Columns", { exact: true }).fill("5");
  await page.keyboard.press("Enter");
  await eventually(() => inner(page), ["R..", "...", "O.B"]);
  await page.getByLabel("Rows", { exact: true }).fill("6");
  await page.keyboard.press("Tab");
  await eventually(() => inner(page), ["R..", "...", "O..", "..B"]);
});

test("drawing on one of several boards leaves the others as they were", async () => {
  const page = await openPlayground(EMPTY);
  const first = await page.inputValue("#text");
  await page.fill("#text", `${first}답: 1\n${SMALL}`);
  await drag(page, [2, 2]);
  assert.equal(await page.inputValue("#text"), `${first.replace("#.....#", "#.#...#")}답: 1\n${SMALL}`);
});

test("there is nothing to draw on while the chosen board has an error", async () => {
  const page = await openPlayground(EMPTY);
  await page.fill("#text", `${SMALL}${SMALL.replace("B", "?")}`);
  await page.locator("#boards button").nth(1).click();
  assert.deepEqual(
    [
      await page.getByRole("application").count(),
      await page.getByLabel("Rows", { exact: true }).isEditable(),
    ],
    [0, false],
  );
});

test("a press on a board that has been played rewinds it, and draws", async () => {
  const page = await openPlayground(`${EMPTY}&step=1`);
  await drag(page, [2, 2]);
  await says(page, ".strip [aria-current]", "Start");
  assert.deepEqual(await inner(page), ["R...B", ".#...", "O...."]);
});

test("typing both sizes gives those sizes, and the next click lands", async () => {
  const page = await openPlayground(EMPTY);
  await page.getByLabel("Rows", { exact: true }).selectText();
  await page.keyboard.type("10");
  await page.keyboard.press("Tab");
  await page.keyboard.type("10\n", { delay: 30 });
  assert.match(await page.inputValue("#text"), /^10 10\n/);
  await page.getByLabel("Rows", { exact: true }).selectText();
  await page.keyboard.type("6");
  await page.getByRole("button", { name: "Wall", exact: true }).click({ delay: 60 });
  await says(page, "#tools [aria-pressed=true]", "Wall");
  assert.match(await page.inputValue("#text"), /^6 10\n/);
});

test("Red, Blue and Hole move the piece, and adding one takes Shift or the box", async () => {
  const page = await openPlayground(EMPTY);
  for (const [tool, col] of [
    ["Red", 1],
    ["Blue", 2],
    ["Hole", 3],
  ]) {
    await press(page, tool);
    await drag(page, [2, col]);
  }
  assert.deepEqual(await inner(page), [".....", "RBO..", "....."]);
  for (const key of ["ArrowRight", "r", "ArrowRight", "Shift+R"]) await page.keyboard.press(key);
  assert.deepEqual(await inner(page), [".....", ".BORR", "....."]);
});

test("on a phone, scrolling with Red chosen changes nothing, and a tap moves red", async () => {
  const page = await openPlayground(EMPTY, PHONE);
  await press(page, "Red");
  await frames(page);
  const [point] = await cellPoints(page, 7, [2, 3]);
  await page.touchscreen.tap(point.x, point.y);
  await eventually(() => inner(page), ["....B", "..R..", "O...."]);
  await touchDrag(page, await cellPoints(page, 7, [3, 4], [0, 4]));
  await eventually(() => page.evaluate(() => scrollY > 20), true);
  assert.deepEqual(await inner(page), ["....B", "..R..", "O...."]);
});

test("a quick eraser stroke passes over the last red and takes the walls round it", async () => {
  const page = await openPlayground("mode=draw&board=me1-5x7-wwRww-5-O3B");
  await press(page, "Erase");
  await drag(page, [1, 1], [1, 5]);
  assert.deepEqual(await inner(page), ["..R..", ".....", "O...B"]);
});

test("choosing Draw puts the keys on the board, and Escape cancels a carry", async () => {
  const page = await openPlayground(EMPTY.replace("draw", "watch"));
  await page.getByRole("button", { name: "Draw" }).press("Enter");
  for (const key of ["Space", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  assert.deepEqual(await inner(page), ["....B", ".R...", "O...."]);
  for (const key of ["Escape", "ArrowDown"]) await page.keyboard.press(key);
  assert.deepEqual(await inner(page), ["R...B", ".....", "O...."]);
});

test("a link that plays by itself can still be drawn on", async () => {
  const page = await openPlayground(`${EMPTY}&autoplay=1&loop=1`);
  await drag(page, [2, 2]);
  assert.deepEqual(await inner(page), ["R...B", ".#...", "O...."]);
});
