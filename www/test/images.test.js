import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { init, parse, solve, tilt, toGif, toSvg } from "marble-escape";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { assertAccessible } from "./support/axe.js";
import { NINETY_FIVE, SMALL_CODE, TEN, TRAP } from "./support/boards.js";
import { clipboard, eventually, open, openPlayground, PHONE, press, says, site } from "./support/browser.js";
import { blob, COLORS, marbleCells, marblesIn } from "./support/pixels.js";

await init();

/** Where the marbles rest at each step of the optimal win. */
function restingPlaces(code) {
  const positions = [parse(code)];
  for (const move of solve(code).moves) positions.push(tilt(positions.at(-1), move));
  return positions.map(({ rows }) => marblesIn(rows));
}

async function download(page, form) {
  await press(page, "Embed");
  await press(page, form);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: /^Download/ }).click(),
  ]);
  const path = `${await file.path()}-${file.suggestedFilename()}`;
  await file.saveAs(path);
  return path;
}

test("a GIF loops, and its marbles rest where the rules put them", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  const gif = new GifReader(readFileSync(await download(page, "GIF")));
  assert.deepEqual([gif.width, gif.height, gif.loopCount()], [480, 411, 0]);
  const picture = { width: gif.width, height: gif.height, data: new Uint8Array(gif.width * gif.height * 4) };
  const rests = [];
  for (let i = 0; i < gif.numFrames(); i++) {
    gif.decodeAndBlitFrameRGBA(i, picture.data);
    if (gif.frameInfo(i).delay >= 20) rests.push(marbleCells(picture, 7));
  }
  assert.deepEqual(rests, restingPlaces(TRAP));
  assert.ok(gif.numFrames() > 30);
  await press(page, "Copy Markdown");
  await eventually(
    () => clipboard(page),
    `[![Marble escape](marble-escape.gif)](${site.url}index.html#board=${TRAP})`,
  );
});

test("an SVG passes through every position, and plays inside <img>", async () => {
  const svg = toSvg(TEN, { size: 270 });
  const page = await open(site.host(svg));
  const ends = await page.evaluate(() => {
    document.querySelector("svg").pauseAnimations();
    const steps = [...document.querySelectorAll("animate")];
    const seconds = Number(steps[0].getAttribute("dur"));
    return steps.map((_, i) => (steps[i + 1]?.getAttribute("keyTimes").split(";")[1] ?? 1) * seconds - 0.1);
  });
  const rests = [];
  for (const seconds of ends) {
    await page.evaluate((seconds) => document.querySelector("svg").setCurrentTime(seconds), seconds);
    const picture = PNG.sync.read(await page.locator("svg").screenshot());
    // From the first tilt on, the current arrow and the low side are lit.
    assert.equal(blob(picture, 9, COLORS.accent).area > 0.3, rests.length > 0);
    rests.push(marbleCells(picture, 9));
  }
  assert.deepEqual(rests, restingPlaces(TEN));

  const inImage = await open(
    site.host(`<img src="data:image/svg+xml,${encodeURIComponent(toSvg(SMALL_CODE))}">`),
  );
  const red = async () => marbleCells(PNG.sync.read(await inImage.locator("img").screenshot()), 6).red;
  await eventually(red, null);
  await eventually(red, [1, 1]);
});

test("a PNG sheet has one panel for each step", async () => {
  const sheet = PNG.sync.read(readFileSync(await download(await openPlayground(`board=${TEN}`), "PNG")));
  // Red shows in ten of the eleven panels, and a panel is 9 cells and a gap wide.
  const { area } = blob(sheet, (sheet.width / 320) * 9, COLORS.red);
  assert.ok(Math.abs(area / 10 - 0.36) < 0.04, `${area}`);
  assert.deepEqual([sheet.width, sheet.height], [4 * 339 + 19, 3 * 348 + 19]);
});

test("a long export shows progress and can be cancelled", async () => {
  const page = await openPlayground(`board=${NINETY_FIVE}`);
  await press(page, "Embed");
  await press(page, "GIF");
  await eventually(() => page.locator("dialog progress").evaluate((bar) => bar.value > 0), true);
  await press(page, "Cancel");
  await says(page, ".embed-result", /^Cancelled/);
});

test("on localhost the dialog warns, and offers a file that needs no server", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await press(page, "Embed");
  await says(page, ".warning:visible", /readers can't reach/);
  await says(page, ".preview .headline strong", "Solved in 4 tilts");
  await press(page, "Iframe");
  await says(page.frameLocator(".preview iframe"), ".headline strong", "Solved in 4 tilts");
  await press(page, "Close");
  const offline = await open(pathToFileURL(await download(page, "Get a self-contained file")).href, {
    offline: true,
  });
  await says(offline, ".headline strong", "Solved in 4 tilts");
  assert.equal(await offline.locator("a").count(), 0);
});

test("the dialog is accessible on a phone", async () => {
  const page = await openPlayground("", { ...PHONE, colorScheme: "dark" });
  await press(page, "Embed");
  await assertAccessible(page);
  await press(page, "SVG");
  await page.getByAltText("Preview").waitFor();
  await assertAccessible(page);
});

test("images refuse what they can't do, by name", async () => {
  assert.throws(() => toSvg(TEN, { width: 3 }), /Unknown option "width"/);
  assert.throws(() => toSvg(TEN, { moves: "LR".repeat(501) }), /up to 1000 tilts/);
  await assert.rejects(toGif(TEN), /needs a canvas/);
  assert.doesNotMatch(toSvg("##### #ORB# #####"), /animateTransform/);
});
