// The Embed dialog: the figure maker, and the snippets.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { init, toSvg } from "marble-escape";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { assertAccessible } from "./support/axe.js";
import { NINETY_FIVE, TRAP } from "./support/boards.js";
import {
  clipboard,
  eventually,
  hash,
  open,
  openPlayground,
  PHONE,
  press,
  ready,
  says,
  share,
  site,
} from "./support/browser.js";
import { download, made, snippet } from "./support/dialog.js";
import { boardIn, marbleCells } from "./support/pixels.js";

await init();
async function altText(page) {
  await made(page);
  return page.locator(".preview img").getAttribute("alt");
}

test("two clicks put what is on screen on the clipboard", async () => {
  const page = await openPlayground(`board=${TRAP}&step=2`);
  await share(page, "PNG");
  await press(page, "Copy image");
  await says(page, ".embed-made [role=status]", "Copied.");
  const bytes = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return new Uint8Array(await (await item.getType("image/png")).arrayBuffer());
  });
  const board = boardIn(PNG.sync.read(Buffer.from(bytes)), { rows: 6, cols: 7, inset: 0.5 });
  assert.deepEqual(marbleCells(board, 7), { red: [1, 4], blue: [1, 5] });
});

test("the dialog's options give what the API's do, under a name of their own", async () => {
  const page = await openPlayground(`board=${TRAP}&mode=search&strategy=dfs`);
  await share(page, "PNG");
  await press(page, "SVG");
  const first = await download(page);
  await page.getByLabel("Layout").selectOption("Before and after");
  await page.locator("dialog").getByLabel("Step", { exact: true }).fill("3");
  await page.locator("dialog").getByLabel("Coordinates").check();
  await page.locator("dialog").getByLabel("Order of directions").selectOption("DURL");
  await page.getByLabel("Theme", { exact: true }).selectOption("Dark");
  await page.getByText("Edit the captions").click();
  await made(page);
  await page.getByLabel("Caption of step 3").pressSequentially("<b>[mine]");
  const { name, bytes } = await download(page);
  const options = {
    mode: "search",
    strategy: "dfs",
    layout: "sheet",
    from: 2,
    to: 3,
    coordinates: true,
    order: "DURL",
  };
  assert.equal(`${bytes}`, toSvg(TRAP, { ...options, theme: "dark", captions: { 3: "<b>[mine]" } }));
  assert.match(name, /^marble-escape-6x7-dfs-sheet-2-3-[a-z]{4}\.svg$/);
  assert.notEqual(name, first.name);

  await press(page, "Copy Markdown");
  await eventually(async () => (await clipboard(page)).split("&#60;b>")[1], `\\[mine\\].](${name})`);

  await page.keyboard.press("Escape");
  await share(page, "PNG");
  await page.getByLabel("Layout").selectOption("One still");
  await page.locator("dialog").getByLabel("Step", { exact: true }).fill("3");
  // In another order, step 3 is another tilt.
  await eventually(() => altText(page), /RL: blue dropped\.$/);
  await page.locator("dialog").getByLabel("Order of directions").selectOption("DURL");
  await eventually(() => altText(page), /<b>\[mine\]\.$/);
});

test("the dialog's GIF downloads, and loops", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await share(page);
  await press(page, "GIF");
  const gif = new GifReader((await download(page)).bytes);
  assert.deepEqual([gif.width, gif.height, gif.loopCount()], [480, 411, 0]);
  assert.ok(gif.numFrames() > 30);
});

test("a wrong number is named, and mending it brings the image back", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await share(page, "PNG");
  await made(page);
  await page.getByLabel("To step").fill("9");
  await says(page, "dialog [role=alert]", "To step: use a whole number from 0 to 4.");
  assert.equal(await page.getByRole("button", { name: "Copy image" }).count(), 0);
  await page.getByLabel("To step").fill("1");
  assert.match(await altText(page), /Step 1 of 4/);
  // Another view has fewer steps.
  await page.getByLabel("Layout").selectOption("Before and after");
  await page.getByLabel("View").selectOption("Who moves first");
  assert.match(await altText(page), /Leader first/);
});

test("every view on screen is the view in the image", async () => {
  for (const [address, expected] of [
    ["mistake=red-first", /Always moving red first/],
    [`board=${TRAP}&mode=tilt`, /Leader first/],
    [`board=${TRAP}&mode=cells&moves=L`, /cell by cell\. Fails: blue drops too/],
    [`board=${TRAP}&mode=play&moves=RU`, /Not over after 2 tilts/],
    ["board=me1-3x6-O1RB&lang=en", /Unsolvable.*That loses/],
  ]) {
    const page = await openPlayground(address);
    await share(page, "PNG");
    assert.match(await altText(page), expected);
  }
});

test("a tutorial's figure is saved with its captions", async () => {
  const page = await open("tutorial.ko.html");
  await ready(page);
  const figures = page.locator("marble-escape:not(.question *)");
  assert.equal(await page.locator(".save button").count(), await figures.count());
  const caption = "파랑이 먼저 멈춥니다";
  await page
    .locator("marble-escape:not([mode], [mistake])")
    .first()
    .evaluate(
      (figure, text) => figure.insertAdjacentHTML("beforeend", `<p data-step="1">${text}</p>`),
      caption,
    );
  await page.locator("marble-escape:has([data-step]) + .save button").click();
  assert.ok((await altText(page)).includes(caption));
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await page.locator("marble-escape[mistake] + .save button").click();
  await eventually(() => altText(page), /올바른/);
});

test("a long export shows progress and can be cancelled", async () => {
  const page = await openPlayground(`board=${NINETY_FIVE}`);
  await share(page);
  await press(page, "GIF");
  await eventually(() => page.locator("dialog progress").evaluate((bar) => bar.value > 0), true);
  await press(page, "Cancel");
  await says(page, ".embed-result", /^Cancelled/);
});

test("on localhost the dialog warns, and offers a file that needs no server", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await share(page);
  assert.doesNotMatch((await snippet(page)).replace(/<script>.*/s, ""), /127\.0/);
  await says(page, ".preview .headline strong", "Solved in 4 tilts");
  await press(page, "Iframe");
  await says(page, ".warning:visible", /not ready to publish/);
  await says(page.frameLocator(".preview iframe"), ".headline strong", "Solved in 4 tilts");
  await press(page, "Get a self-contained file");
  const offline = await open(pathToFileURL((await download(page)).path).href, { offline: true });
  await says(offline, ".headline strong", "Solved in 4 tilts");
  assert.equal(await offline.locator("a").count(), 0);
});

test("a puzzle that was just played is embedded unsolved, unless asked", async () => {
  const page = await openPlayground(`mode=play&board=${TRAP}&moves=RULD&sequence=RULD`);
  await share(page);
  await says(page, ".preview .headline strong", "0 tilts · best 4");
  assert.doesNotMatch(await snippet(page), /RULD/);
  assert.equal(await page.getByLabel("Play on a loop").isVisible(), false);
  await page.getByLabel("Start where I am now").check();
  await says(page, ".preview .headline strong", "Optimal: wins in 4 tilts");
});

test("a snippet carries the speed, the language and the theme, and so does its link back", async () => {
  const page = await openPlayground(`board=${TRAP}&step=3&lang=ko`);
  await page.getByLabel("속도").selectOption("2×");
  await share(page, "스크립트");
  await page.getByLabel("스크립트 위치").selectOption("site");
  await page.getByLabel("테마", { exact: true }).selectOption("밝게");
  const post = await open(site.host(`<meta charset=utf-8>${await snippet(page, "붙여 넣을 코드")}`), {
    colorScheme: "dark",
  });
  await ready(post);
  assert.deepEqual(
    [await post.getByLabel("속도").inputValue(), await post.locator(".strip [aria-current]").textContent()],
    ["2", "시작"],
  );
  assert.equal(
    await post.locator(".frame").evaluate((frame) => getComputedStyle(frame).colorScheme),
    "light",
  );
  for (const link of await post.locator("marble-escape a").all()) {
    const back = await open(await link.getAttribute("href"));
    assert.deepEqual(hash(back), { board: TRAP, speed: "2", lang: "ko" });
    assert.equal(await back.getByLabel("속도").inputValue(), "2");
  }
});

test("the iframe of the largest board loads", async () => {
  const rows = Array.from({ length: 126 }, (_, row) => (row ? "1w".repeat(63) : `RO${"1w".repeat(62)}`));
  const page = await openPlayground(`board=me1-128x128-${rows.join("-")}`);
  await share(page);
  await press(page, "Iframe");
  const post = await open(site.host(await snippet(page)));
  await says(post.frameLocator("iframe"), ".headline strong", "Solved in 1 tilt");
});

test("the dialog is accessible on a phone", async () => {
  const page = await openPlayground("", { ...PHONE, colorScheme: "dark" });
  await share(page);
  await made(page);
  await assertAccessible(page);
  await press(page, "SVG");
  await page.getByText("Edit the captions").click();
  await made(page);
  await assertAccessible(page);
  assert.ok(await page.locator("dialog").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
});

test("a speed that is too high for an image becomes the highest that it can have", async () => {
  const page = await openPlayground(`board=${TRAP}&speed=20`);
  await share(page);
  await press(page, "SVG");
  await made(page);
  assert.equal(await page.getByRole("dialog").getByLabel("Speed").first().inputValue(), "10");
});
