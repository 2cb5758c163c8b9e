// What a teacher needs: the search view on any screen, coordinates, full screen and a hidden answer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "marble-escape";
import { assertAccessible } from "./support/axe.js";
import { ELEVEN, TEN, TRAP } from "./support/boards.js";
import {
  canvasPixels,
  eventually,
  hash,
  inside,
  openPlayground,
  openPost,
  PHONE,
  press,
  pressInside,
  says,
  share,
} from "./support/browser.js";
import { blob, COLORS } from "./support/pixels.js";
import { treeNodes } from "./support/tree.js";

const SEARCH = `mode=search&board=${TRAP}`;
const texts = (page, selector) => page.locator(selector).allTextContents();
const step = (page) => page.locator("marble-escape").evaluate((player) => player.step);
const inSight = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((part) => {
      const { top, bottom, height } = part.getBoundingClientRect();
      return height > 0 && top >= 0 && bottom <= innerHeight;
    });
const PANES = [".stage", ".tree", ".code [aria-current=true]", ".memory", ".controls"];

test("board, tree, lit line and queue are in sight together at 1280×720, and grow with the screen", async () => {
  const page = await openPlayground(`${SEARCH}&step=2`, { viewport: { width: 1280, height: 720 } });
  for (const pane of PANES) assert.ok(await inSight(page, pane), pane);
  const sizes = async () => [
    (await page.locator(".tree").boundingBox()).width,
    await page.locator(".code").evaluate((code) => Number.parseFloat(getComputedStyle(code).fontSize)),
  ];
  const small = await sizes();
  await page.setViewportSize({ width: 1920, height: 1080 });
  const large = await sizes();
  assert.ok(large[0] > small[0] * 1.5 && large[1] > 15, `${small} ${large}`);
});

test("on a phone they take turns in one screen, and a finger chooses a node", async () => {
  const page = await openPlayground(`${SEARCH}&step=4`, PHONE);
  const shown = async () => Promise.all(PANES.map((pane) => inSight(page, pane)));
  assert.deepEqual(await shown(), [false, true, false, true, true]);
  const [x, y] = (await treeNodes(page))["→: to be explored"];
  await page.touchscreen.tap(x + 8, y + 8);
  await says(page, ".sentence", "→: to be explored");
  await press(page, "Code");
  assert.deepEqual(await shown(), [false, false, true, true, true]);
  await press(page, "Board");
  assert.deepEqual(await shown(), [true, false, false, true, true]);
  await assertAccessible(page);
});

test("the tree opens on the start as a board, and goes a level at a time", async () => {
  const page = await openPlayground(SEARCH);
  assert.deepEqual(
    Object.keys(await treeNodes(page)).sort(),
    [..."↓←→↑"]
      .map((move) => `${move}: not tried yet`)
      .concat("Start")
      .sort(),
  );
  assert.ok(blob(await canvasPixels(page, ".tree canvas"), 1, COLORS.blue).area > 0);
  const depths = (await trace(TRAP)).events.map(({ moves }) => moves.length);
  for (const depth of [1, 2, 3]) {
    await press(page, "Next level");
    assert.equal(await step(page), depths.lastIndexOf(depth) + 1);
  }
  await page.keyboard.press("ArrowUp");
  assert.equal(await step(page), depths.lastIndexOf(2) + 1);
});

test("a tree of 600 tilts fits its box", async () => {
  const page = await openPlayground(`mode=search&strategy=dfs&board=${ELEVEN}&step=600`);
  const { width, height, data } = await canvasPixels(page, ".tree canvas");
  const inked = Array.from({ length: width * height }, (_, i) => i).filter((i) => data[i * 4 + 3]);
  const [xs, ys] = [inked.map((i) => i % width), inked.map((i) => Math.floor(i / width))];
  for (const [places, side] of [
    [xs, width],
    [ys, height],
  ]) {
    const [least, most] = [Math.min, Math.max].map((pick) => places.reduce((a, b) => pick(a, b)));
    assert.ok(least > 0 && most < side - 1 && most - least > side * 0.85, `${least} to ${most} of ${side}`);
  }
});

test("the arrow keys go from node to node", async () => {
  const page = await openPlayground(`${SEARCH}&step=12`);
  await page.locator(".tree").focus();
  for (const [key, moves] of [
    ["ArrowUp", "↑"],
    ["ArrowLeft", "→"],
    ["ArrowDown", "→←"],
    ["ArrowRight", "→→"],
  ]) {
    await page.keyboard.press(key);
    await says(page, ".sentence", new RegExp(`^${moves}:`));
  }
});

test("coordinates and the order of directions reach the search, its code, its queue and the link", async () => {
  const page = await openPlayground(SEARCH);
  await (await inside(page.getByLabel("Coordinates"))).check();
  await page.getByLabel("Order of directions").selectOption("URDL");
  await says(page, ".code", /for d in URDL/);
  await press(page, "Next level");
  assert.deepEqual(await texts(page, ".memory span"), [
    "Start: R (4, 2) · B (4, 3)",
    "↑: R (3, 2) · B (1, 3)",
    "→: R (4, 4) · B (4, 5)",
  ]);
  assert.deepEqual(await texts(page, ".compass [data-move]"), [
    "[3] ← (0, −1)",
    "[1] → (0, 1)",
    "[0] ↑ (−1, 0)",
    "[2] ↓ (1, 0)",
  ]);
  await says(page, ".compass [aria-current=true]", /←/);
  await says(page, ".chart b", `${(await trace(TRAP, { order: "URDL" })).simulated}`);
  await page.reload();
  await press(page, "Watch");
  await says(page, ".positions", "R (4, 2) · B (4, 3)");
  assert.deepEqual(hash(page), { board: TRAP, order: "URDL", coordinates: "true" });
});

test("with rulers, the small script still says where its board is", async () => {
  const before = () =>
    addEventListener("boardlayout", ({ detail }) => Object.assign(window, { told: detail }));
  const page = await openPost(`<marble-escape board="${TEN}" coordinates></marble-escape>`, { before });
  await says(page, ".positions", "R (1, 1) · B (1, 6)");
  await eventually(() => page.evaluate(() => Boolean(window.told)), true);
  const [told, host, canvas] = [
    await page.evaluate(() => window.told),
    await page.locator("marble-escape").boundingBox(),
    await page.locator("canvas").boundingBox(),
  ];
  const red = blob(await canvasPixels(page), canvas.width, COLORS.red);
  const cell = [
    (canvas.x + red.x - host.x - told.left) / (told.width / 9),
    (canvas.y + red.y - host.y - told.top) / (told.height / 8),
  ];
  assert.deepEqual(
    cell.map((at) => at.toFixed(1)),
    ["1.5", "1.5"],
  );
});

test("every view goes full screen with large type, and a clicker steps it", async () => {
  for (const view of [
    "",
    "mode=play&moves=RU&step=0",
    "mode=cells&step=0",
    "mode=tilt&step=0",
    "mistake=early-win&step=0",
    "mode=search",
  ]) {
    const page = await openPlayground(`board=${TRAP}&speed=9&${view}`, {
      viewport: { width: 1920, height: 1080 },
    });
    await press(page, "Full screen");
    await eventually(() => page.locator(".frame").boundingBox(), { x: 0, y: 0, width: 1920, height: 1080 });
    assert.ok(
      await page
        .locator(".sentence")
        .first()
        .evaluate((line) => Number.parseFloat(getComputedStyle(line).fontSize) > 24),
    );
    await page.keyboard.press("PageDown");
    await eventually(() => step(page), 1);
    await page.keyboard.press("PageUp");
    await eventually(() => step(page), 0);
  }
});

test("where there is no full screen it fills the window, until Escape", async () => {
  const before = () => Object.defineProperty(document, "fullscreenEnabled", { value: false });
  const page = await openPlayground("", { ...PHONE, before });
  const height = async () => (await page.locator(".frame").boundingBox()).height;
  await press(page, "Full screen");
  assert.equal(await height(), PHONE.viewport.height);
  await page.keyboard.press("Escape");
  assert.ok((await height()) < PHONE.viewport.height);
});

test("a hidden answer is told one tilt at a time", async () => {
  const page = await openPlayground(`board=${TRAP}&speed=9`);
  const whole = await canvasPixels(page);
  await press(page, "Hide the answer");
  await says(page, ".headline strong", "Which tilt next?");
  assert.doesNotMatch(await page.locator(".frame").innerText(), /prints|Solved|\b4 [LRUD]/);
  assert.notDeepEqual((await canvasPixels(page)).data, whole.data);
  await page.keyboard.press("PageDown");
  await eventually(() => texts(page, ".strip button:visible"), ["Start", "1 R"]);
  await eventually(() => hash(page).answer, "hidden");
  await page.keyboard.press("End");
  await says(page, ".headline strong", "Solved in 4 tilts");
});

test("a hidden answer stays hidden from board to board, from mode to mode, and in an image", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await press(page, "Hide the answer");
  for (const example of ["Unsolvable", "Exactly 11"]) {
    await pressInside(page, example);
    await says(page, ".headline strong", "Which tilt next?");
    assert.equal(await page.locator("#lesson").textContent(), "");
  }
  await press(page, "Play");
  await says(page, ".headline strong", "0 tilts");
  await press(page, "Search");
  await press(page, "Search tree");
  await says(page, ".headline strong", "Which tilt next?");
  await press(page, "Watch");
  await share(page, "Image");
  assert.match(await page.locator(".preview img").getAttribute("alt"), /columns\.$/);
});

test("the tilt on screen can be slowed to a cell at a time", async () => {
  const page = await openPlayground(`board=${TRAP}&step=2`);
  await press(page, "One tilt");
  await press(page, "Cell by cell");
  await press(page, "First step");
  await says(page, ".lead", /^This is the state after →\./);
  await press(page, "Step forward");
  await says(page, ".sentence", "Up: red rolls on, blue rolls on.");
});

test("the mistakes are listed in four groups", async () => {
  const page = await openPlayground("mode=mistakes");
  await page.click("#gallery-title");
  assert.deepEqual(await texts(page, "#mistakes h2"), [
    "The tilt",
    "The ending",
    "The limit and the count",
    "The search",
  ]);
  assert.deepEqual(await texts(page, "#mistakes div:nth-of-type(3) button"), [
    "Allowing an eleventh tilt",
    "Allowing only nine tilts",
    "Not counting the last tilt",
  ]);
});
