// toSvg, toGif and toPng, read by decoders that know nothing of how they were made.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, parse, solve, tilt, toGif, toPng, toSvg } from "marble-escape";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { ELEVEN, SMALL_CODE, TEN, TRAP } from "./support/boards.js";
import { eventually, open, site } from "./support/browser.js";
import { inBrowser } from "./support/package.js";
import { blob, boardIn, COLORS, marbleCells, marblesIn } from "./support/pixels.js";

await init();

/** Where the marbles rest at each step of the optimal win. */
function restingPlaces(code) {
  const positions = [parse(code)];
  for (const move of solve(code).moves) positions.push(tilt(positions.at(-1), move));
  return positions.map(({ rows }) => marblesIn(rows));
}

const words = (svg) => [...svg.matchAll(/<text[^>]*>([^<]{3,})</g)].map((found) => found[1]).join(" ");

test("a GIF loops, its marbles rest where the rules put them, and their trails have their colours", async () => {
  const gif = new GifReader(await inBrowser("toGif", TRAP));
  assert.deepEqual([gif.width, gif.height, gif.loopCount()], [448, 480, 0]);
  const picture = { width: gif.width, height: gif.height, data: new Uint8Array(gif.width * gif.height * 4) };
  const [rests, trails] = [[], []];
  for (let i = 0; i < gif.numFrames(); i++) {
    gif.decodeAndBlitFrameRGBA(i, picture.data);
    if (gif.frameInfo(i).delay < 20) continue;
    const board = boardIn(picture, { rows: 6, cols: 7 });
    const cells = marbleCells(board, 7);
    // The red that has dropped shows a moment after it comes to rest.
    if (JSON.stringify(cells) === JSON.stringify(rests.at(-1))) continue;
    rests.push(cells);
    trails.push([COLORS.redTrail, COLORS.blueTrail].map((color) => blob(board, 7, color).area > 0.8));
  }
  assert.deepEqual(rests, restingPlaces(TRAP));
  assert.deepEqual(
    [trails[0], trails[2]],
    [
      [false, false],
      [true, true],
    ],
  );
  assert.ok(gif.numFrames() > 30);
});

test("an SVG passes through every position, and plays inside <img>", async () => {
  const page = await open(site.host(toSvg(TEN)));
  const ends = await page.evaluate(() => {
    document.querySelector("svg").pauseAnimations();
    // A tilt has a layer for its motion and one for its rest. The last only adds the red that has dropped.
    const layers = [...document.querySelectorAll("animate")].slice(1);
    const steps = layers.filter((_, i) => i % 2 === 0 || i === layers.length - 1);
    return steps.map(
      (step) =>
        step.getAttribute("keyTimes").split(";")[1] * Number.parseFloat(step.getAttribute("dur")) - 0.05,
    );
  });
  const rests = [];
  for (const seconds of ends) {
    await page.evaluate((seconds) => document.querySelector("svg").setCurrentTime(seconds), seconds);
    const picture = boardIn(PNG.sync.read(await page.locator("svg").screenshot()), { rows: 8, cols: 9 });
    // At rest, the arrow of the move that has been made is lit.
    if (rests.length > 0) assert.ok(blob(picture, 9, COLORS.accent).area > 0.1, `${seconds}`);
    rests.push(marbleCells(picture, 9));
  }
  assert.deepEqual(rests, restingPlaces(TEN));

  const inImage = await open(
    site.host(`<img src="data:image/svg+xml,${encodeURIComponent(toSvg(SMALL_CODE))}">`),
  );
  const shot = async () =>
    boardIn(PNG.sync.read(await inImage.locator("img").screenshot()), { rows: 4, cols: 6 });
  const red = async () => marbleCells(await shot(), 6).red;
  await eventually(red, null);
  await eventually(red, [1, 1]);
});

test("with reduced motion, an SVG is a still of its last step", async () => {
  const shot = async (svg) => {
    const page = await open(site.host(svg), { reducedMotion: "reduce" });
    return boardIn(PNG.sync.read(await page.locator("svg").screenshot()), { rows: 8, cols: 9 });
  };
  assert.deepEqual(marbleCells(await shot(toSvg(TEN, { to: 4 })), 9), restingPlaces(TEN)[4]);
});

test("a PNG is a sheet with a panel for each step, at twice a column's width", async () => {
  const sheet = PNG.sync.read(await inBrowser("toPng", TEN, { bare: true }));
  assert.equal(sheet.width, 960);
  // Eleven panels, two across.
  const [width, height] = [sheet.width / 2, sheet.height / 6].map(Math.floor);
  const panels = restingPlaces(TEN).map((_, i) => {
    const panel = new PNG({ width, height });
    PNG.bitblt(sheet, panel, (i % 2) * width, Math.floor(i / 2) * height, width, height, 0, 0);
    return marbleCells(boardIn(panel, { rows: 8, cols: 9 }), 9);
  });
  assert.deepEqual(panels, restingPlaces(TEN));
});

test("both marbles dropping doesn't look like a win, in any format", async () => {
  const options = { moves: "L", step: 1, lang: "ko" };
  assert.match(words(toSvg(TRAP, options)), /^실패: 파란 구슬도 빠짐 이 보드의 정답\(13460\): 4 왼쪽: /);
  const gif = new GifReader(await inBrowser("toGif", TRAP, options));
  const fromGif = { width: gif.width, height: gif.height, data: new Uint8Array(gif.width * gif.height * 4) };
  gif.decodeAndBlitFrameRGBA(0, fromGif.data);
  for (const picture of [fromGif, PNG.sync.read(await inBrowser("toPng", TRAP, options))]) {
    const blue = blob(boardIn(picture, { rows: 6, cols: 7 }), 7, COLORS.blue);
    assert.deepEqual([Math.floor(blue.y), Math.floor(blue.x)], [4, 1]);
    const top = { ...picture, height: Math.floor(picture.height / 9) };
    assert.ok(blob(top, 7, COLORS.red).area > 0.5, "a red badge");
  }
});

test("Korean is drawn as letters, and not as boxes", async () => {
  const [one, other] = await Promise.all(
    ["가나다", "라마바"].map((text) => inBrowser("toPng", TRAP, { step: 0, captions: { 0: text } })),
  );
  assert.ok(!one.equals(other));
});

test("each view has its own words", () => {
  for (const [board, options, expected] of [
    [ELEVEN, { step: 11 }, /^Over 10 tilts: 11 This board's answer \(13460\): -1/],
    [ELEVEN, { step: 11, problem: 15653 }, /^Solved in 11 tilts This board's answer \(15653\): 11/],
    ["me1-3x6-O1RB", { layout: "sheet" }, /^Unsolvable: blue always drops too.*shaded cells.*That loses/],
    [TRAP, { step: 1, answer: "hidden" }, /^Which tilt next\? Right: /],
    [TRAP, { layout: "sheet", from: 1, to: 2, captions: { 2: "Mine" } }, /1 · Right Right: .* 2 · Up Mine$/],
    [TRAP, { step: 2, coordinates: true, order: "UDLR" }, /R \(1, 4\) · B \(1, 5\).*\[2\] ← \(0, −1\)/],
    [TRAP, { mode: "tilt", step: 2 }, /✓ Leader first ✗ Follower first/],
    ["", { mistake: "early-win", layout: "still" }, /✓ Correct: prints -1 ✗ With the mistake: prints 3/],
    [
      TRAP,
      { mode: "search", strategy: "dfs", layout: "still" },
      /^Search tree · DFS The first \d+ tries · In the end: Solved in 4/,
    ],
  ])
    assert.match(words(toSvg(board, options)), expected);
});

test("no text leaves the image, however wide its letters", async () => {
  const captions = {
    1: "W".repeat(200),
    2: "뷁 😀".repeat(40),
    3: "MMMMMM mmmmmm@@@ ".repeat(12),
    4: "a\n\nb",
  };
  const layouts = [
    {},
    { layout: "sheet" },
    { mode: "search", to: 9, coordinates: true },
    { mistake: "early-win" },
  ];
  const svgs = ["en", "ko"].flatMap((lang) =>
    layouts.map((layout) => toSvg(TRAP, { ...layout, captions, lang })),
  );
  const page = await open(site.host(`<meta charset=utf-8>${svgs.join("")}`));
  const strays = await page.evaluate(() =>
    [...document.querySelectorAll("svg > text, svg > g:not([transform]) > text")]
      .filter((text) => {
        const [box, room] = [text.getBBox(), text.ownerSVGElement.viewBox.baseVal];
        return box.x < 0 || box.x + box.width > room.width || box.y + box.height > room.height;
      })
      .map((text) => text.textContent),
  );
  assert.deepEqual(strays, []);
});

test("images refuse what they can't do, by name", async () => {
  assert.throws(() => toSvg(TEN, { height: 3 }), /Unknown option "height"/);
  assert.throws(() => toSvg(TEN, { moves: "LR".repeat(501) }), /up to 1000 tilts/);
  assert.throws(
    () => toSvg(TEN, { step: 11 }),
    /step: 11 is not one of this figure's steps, which are 0 to 10/,
  );
  assert.throws(() => toSvg(TEN, { captions: { two: "" } }), /captions must be/);
  assert.throws(() => toSvg(TEN, { captions: { 1: "a".repeat(600) } }), /longer than 500/);
  assert.throws(() => toSvg(TEN, { order: "LLLL" }), /order must be/);
  await assert.rejects(toPng(TEN, { layout: "animation" }), /layout must be one of "sheet", "still"/);
  await assert.rejects(toGif(TEN), /needs a canvas/);
  assert.doesNotMatch(toSvg("##### #R#O# #####"), /animate/);
});
