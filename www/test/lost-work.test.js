// What was typed, drawn or played is never discarded, and whatever replaces it can be undone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, SMALL_CODE, TRAP } from "./support/boards.js";
import {
  eventually,
  frames,
  hash,
  inside,
  openPlayground,
  paste,
  press,
  pressInside,
  says,
  selectText,
} from "./support/browser.js";
import { cellPoints } from "./support/touch.js";

const text = (page) => page.inputValue("#text");
const moves = (page) => page.locator("#player").evaluate((player) => player.moves);
const OTHER = "3 5\n#####\n#ORB#\n#####\n";

test("a size that was typed holds when the next click is on the board", async () => {
  const page = await openPlayground(`mode=draw&board=${TRAP}`);
  await page.getByLabel("Rows", { exact: true }).selectText();
  await page.keyboard.type("9");
  await frames(page);
  const [point] = await cellPoints(page, 7, [1, 1]);
  await page.mouse.click(point.x, point.y);
  assert.match(await text(page), /^9 7\n#######\n#\.{5}#/);
});

test("a size with no room for every piece is refused", async () => {
  const page = await openPlayground("mode=draw&board=me1-3x6-RB1O");
  await page.getByLabel("Columns", { exact: true }).fill("4");
  await page.keyboard.press("Enter");
  await says(page, "#toast", /^3×4 has no room/);
  assert.match(await text(page), /#RB.O#/);
});

test("Draw starts from a blank board, even with an empty box, and keeps its tools in full screen", async () => {
  const page = await openPlayground("mode=draw");
  await paste(page, `mine\n${SMALL}`);
  await press(page, "Blank board");
  assert.match(await text(page), /^7 7\n#+\n#R...B#\n(#\.{5}#\n){3}#O/);
  await page.locator("#toast").getByRole("button", { name: "Undo" }).click();
  assert.equal(await text(page), `mine\n${SMALL}`);

  await page.fill("#text", "");
  await press(page, "Wall");
  await press(page, "Full screen");
  await eventually(() => page.locator("#text").isVisible(), false);
  await press(page, "Hole");
  await frames(page);
  const [point] = await cellPoints(page, 7, [3, 3]);
  await page.mouse.click(point.x, point.y);
  await press(page, "Full screen");
  assert.match(await text(page), /#..O..#/);
});

test("a long puzzle opens under a problem that lets it be won", async () => {
  const page = await openPlayground();
  await inside(page.getByText("The hardest boards"));
  await page.getByRole("button", { name: /^6×6/ }).click();
  await says(page, "#toast", /takes 17 tilts, so the problem is now 15653/);
  await page.selectOption("#problem", "13460");
  await (await inside(page.getByLabel("Difficulty"))).selectOption({ index: 3 });
  await pressInside(page, "New puzzle");
  await says(page, ".headline strong", "0 tilts · best 25");
  assert.equal(hash(page).problem, "15653");
});

test("Undo takes back a restart, and says when it has gone on to the board", async () => {
  const page = await openPlayground(`mode=play&board=${SMALL_CODE}`);
  await paste(page, TRAP);
  await page.locator("#player").focus();
  for (const key of ["ArrowRight", "ArrowUp", "r"]) await page.keyboard.press(key);
  await says(page, ".sentence", /^Restarted/);
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await moves(page), "RU");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ControlOrMeta+z");
  await says(page, "#toast", /^Went back to the board before/);
  await page.locator("#toast button").click();
  assert.equal(await text(page), TRAP);
});

test("a board that is pasted into another leaves it whole", async () => {
  const page = await openPlayground();
  await paste(page, `${SMALL}답: 2\n`);
  await selectText(page, "B#");
  await page.keyboard.press("ArrowLeft");
  await page.evaluate((text) => navigator.clipboard.writeText(text), OTHER);
  await page.keyboard.press("ControlOrMeta+v");
  assert.equal(await text(page), `${SMALL}답: 2\n\n${OTHER}`);
  await says(page, "#player samp", "-1");
});

test("a link keeps the verdict on moves that were run, and leaves out those that weren't", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}&speed=20`);
  await page.getByPlaceholder("Type moves").fill("r u");
  assert.equal(hash(page).sequence, undefined);
  await page.keyboard.press("Enter");
  await says(page, ".headline strong", /^Doesn't finish/);
  const opened = await openPlayground(new URL(page.url()).hash.slice(1));
  await says(opened, ".headline strong", /^Doesn't finish/);
});

test("a phone on its side has the box for moves", async () => {
  const page = await openPlayground("mode=play", { viewport: { width: 740, height: 340 } });
  assert.ok(await page.getByPlaceholder("Type moves").isVisible());
});

test("One tilt shows the tilt that is on screen, and Back returns there", async () => {
  const page = await openPlayground(`mode=search&board=${TRAP}&step=7&coordinates=true`);
  const before = hash(page);
  await press(page, "One tilt");
  assert.deepEqual([hash(page).mode, hash(page).moves, hash(page).direction], ["tilt", "R", "U"]);
  await page.goBack();
  await eventually(() => hash(page), before);
});
