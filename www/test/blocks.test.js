// `marble` blocks on a page, and the figures that they ask for.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { marked } from "marked";
import { assertAccessible } from "./support/axe.js";
import { ELEVEN, TRAP } from "./support/boards.js";
import {
  canvasPixels,
  eventually,
  hash,
  open,
  openPlayground,
  openPost,
  PHONE,
  press,
  ready,
  says,
  site,
} from "./support/browser.js";
import { marbleCells } from "./support/pixels.js";

const FULL = { script: "marble-escape-full.js" };
const META = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
const FROZEN = readFileSync(new URL("released/blocks-1.md", import.meta.url), "utf8");
const block = (content) => marked.parse(`\`\`\`marble\n${content}\n\`\`\``);
const count = (page, selector) => page.locator(selector).count();
const results = (page) => page.locator(".choices button:not(.back)").allTextContents();

test("the frozen blocks are all drawn, with what they say", async () => {
  const page = await openPost(META + marked.parse(FROZEN), { ...FULL, ...PHONE });
  await eventually(() => count(page, "marble-escape"), 6);
  await ready(page);
  assert.deepEqual([await count(page, "[role=alert]"), await count(page, "pre:visible")], [0, 0]);
  const figure = (index) => page.locator("marble-escape").nth(index);
  assert.equal(await figure(0).locator("button").count(), 0);
  assert.match(await figure(0).getByRole("img").getAttribute("aria-label"), /cell by cell/);
  await says(figure(1), ".headline strong", "Who steps back?");
  assert.deepEqual(await figure(1).locator(".sentence").allTextContents(), [
    "Red went farther (3 > 2), so it steps back one cell.",
    "Blue went farther (3 > 2), so it steps back one cell.",
  ]);
  assert.equal(
    await figure(2).getByRole("group").first().getAttribute("aria-label"),
    "Four tilts from one state.",
  );
  assert.deepEqual(await figure(2).locator(".runs b").allTextContents(), [
    "← blue drops",
    "→ nothing moves",
    "↑ wins in 3",
    "↓ nothing moves",
  ]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("a bad block says where, and the others show, even one that comes later", async () => {
  const page = await openPost(
    block("mode: cells\nmvoes: L\n#RB#") + block("step: 9\n#RO#") + block("#RB.O#"),
    FULL,
  );
  await eventually(
    () => page.locator(".marble-escape-error").allTextContents(),
    [
      '⚠ Line 2: Unknown option "mvoes". Did you mean moves?',
      "⚠ Line 1: step: 9 is not one of this figure's steps, which are 0 to 1.",
    ],
  );
  assert.deepEqual([await count(page, "pre:visible"), await count(page, "marble-escape")], [2, 1]);
  await page.evaluate((html) => document.body.insertAdjacentHTML("beforeend", html), block("#R.O#"));
  await eventually(() => count(page, "marble-escape"), 2);
});

test("with data-manual the script leaves blocks alone", async () => {
  const page = await open(
    site.host(
      `<script src="${site.url}${FULL.script}" data-manual></script>${block("#RO#")}<marble-escape board="${TRAP}"></marble-escape>`,
    ),
  );
  await ready(page);
  assert.deepEqual([await count(page, "pre:visible"), await count(page, "marble-escape")], [1, 1]);
});

test("with no height a player is as high as its content needs, and stays so as it plays", async () => {
  const page = await openPost(META + block("mode: cells\nmoves: L\n#.O.RB#") + block(TRAP), {
    ...FULL,
    ...PHONE,
  });
  await eventually(() => count(page, "marble-escape canvas"), 2);
  const heights = () =>
    page.locator("marble-escape").evaluateAll((all) => all.map((one) => one.offsetHeight));
  const [row, board] = await heights();
  assert.ok(row < 280 && board > 380, `${row} ${board}`);
  for (let step = 0; step <= 4; step++) {
    await page.locator("marble-escape").evaluateAll((all, step) => all.map((one) => one.seek(step)), step);
    assert.deepEqual(await heights(), [row, board]);
  }
});

test("What if? tries another tilt from any step, plays on from there, and comes back", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await press(page, "What if?");
  await eventually(
    () => results(page),
    ["Left: blue drops", "Right: wins in 4", "Up: wins in 4", "Down: nothing moves"],
  );
  await page.getByRole("button", { name: /^Up: / }).click();
  await eventually(async () => marbleCells(await canvasPixels(page), 7), { red: [3, 2], blue: [1, 3] });
  const moves = () =>
    page.locator("marble-escape").evaluate((player) => [player.moves[0], player.moves.length]);
  assert.deepEqual(await moves(), ["U", 4]);
  await assertAccessible(page);
  await press(page, "Back to the optimal line");
  assert.deepEqual(await moves(), ["R", 4]);
});

test("What if? obeys the problem's limit, and gives no hidden answer away", async () => {
  for (const [attributes, wins] of [
    ["", /Down: wins in 11, too late for 10/],
    ['problem="15653"', /Down: wins in 11$/],
  ]) {
    const page = await openPost(`<marble-escape board="${ELEVEN}" ${attributes}></marble-escape>`);
    await press(page, "What if?");
    await eventually(async () => (await results(page)).join(), wins);
  }
  const page = await openPost(
    `<marble-escape mode="choices" answer="hidden" board="${TRAP}"></marble-escape>`,
    FULL,
  );
  assert.doesNotMatch((await page.locator(".frame").allTextContents()).join(), /wins in/);
});

test("One tilt shows the tilt on screen by any method, in any direction", async () => {
  const page = await openPlayground(`board=${TRAP}&step=1`);
  await press(page, "One tilt");
  await says(page, ".sentence", "Red went farther (3 > 2), so it steps back one cell.");
  await press(page, "Cell by cell");
  await press(page, "Left");
  await press(page, "Last step");
  await says(page, ".sentence", /blue drops/);
  assert.deepEqual(hash(page), { board: TRAP, mode: "cells", direction: "L", step: "2" });
});
