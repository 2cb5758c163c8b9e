// Share: an image and an embed of the figure on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { init, toSvg } from "marble-escape";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { assertAccessible } from "./support/axe.js";
import { TEN, TRAP } from "./support/boards.js";
import { frames, open, openPlayground, PHONE, press, says, share, site } from "./support/browser.js";
import { boardIn, marbleCells } from "./support/pixels.js";
import { altText, copied, download, goPublic, snippet } from "./support/share.js";

await init();
const field = (page, name) => page.locator("dialog").getByLabel(name, { exact: true });

test("three clicks put what is on screen on the clipboard", async () => {
  const page = await openPlayground(`board=${TRAP}&step=2`);
  await share(page, "Image");
  await press(page, "Copy image");
  await page.locator(".take").getByText("Copied.").waitFor();
  const bytes = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    return new Uint8Array(await (await item.getType("image/png")).arrayBuffer());
  });
  const board = boardIn(PNG.sync.read(Buffer.from(bytes)), { rows: 6, cols: 7 });
  assert.deepEqual(marbleCells(board, 7), { red: [1, 4], blue: [1, 5] });
});

test("its fields give what the API's options do, and edit the block", async () => {
  const page = await openPlayground(`board=${TRAP}&mode=search&strategy=dfs`);
  await share(page, "Image");
  await press(page, "SVG");
  await field(page, "Layout").selectOption("sheet");
  await field(page, "Steps, such as 0 2 3").fill("2 3");
  await page.getByText("More options").click();
  await field(page, "Coordinates").check();
  await field(page, "Order of directions").selectOption("DURL");
  await page.getByText("Your captions").click();
  await field(page, "Caption of step 3").pressSequentially("<b>[mine]");
  const options = { mode: "search", strategy: "dfs", layout: "sheet", steps: [2, 3], order: "DURL" };
  const look = { coordinates: true, words: "few", width: 480, captions: { 3: "<b>[mine]" } };
  assert.equal(`${(await download(page)).bytes}`, toSvg(TRAP, { ...options, ...look }));
  assert.match(
    await copied(page, "Copy as a block"),
    /^```marble\n.*steps: 2 3\n.*caption-3: <b>\[mine\]\n\n6 7\n/s,
  );
});

for (const locale of ["en-US", "ko-KR"]) {
  test(`on a phone, the buttons above the picture keep their room while results come, in ${locale}`, async () => {
    const page = await openPlayground(`board=${TRAP}`, { ...PHONE, locale });
    await page.locator("#share").click();
    await page.evaluate(() => {
      window.heights = new Set();
      const measure = () => {
        const rows = [...document.querySelectorAll(".take")];
        if (rows.length > 0) window.heights.add(`${rows.map((row) => row.offsetHeight)}`);
      };
      new MutationObserver(measure).observe(document.body, { childList: true, subtree: true });
    });
    await page.locator("dialog .segments [value=image]").click();
    await page
      .locator(".take")
      .getByText(/GIF.*kB/)
      .waitFor();
    await page.locator("dialog select:has([value=sheet])").selectOption("sheet");
    await page
      .locator(".take")
      .getByText(/PNG.*kB/)
      .waitFor();
    assert.equal(await page.evaluate(() => window.heights.size), 1);
  });
}

test("its GIF downloads, and loops", async () => {
  const page = await openPlayground(`board=${TRAP}`);
  await share(page, "Image");
  const gif = new GifReader((await download(page)).bytes);
  assert.deepEqual([gif.width, gif.loopCount()], [600, 0]);
  assert.ok(gif.numFrames() > 30);
});

test("a wrong number is named, and another view drops what was about the old one's steps", async () => {
  const page = await openPlayground(`board=${TRAP}&step=2`);
  await share(page, "Image");
  await field(page, "Step").fill("9");
  await says(page, "dialog [role=alert]", "step: 9 is not one of this figure's steps, which are 0 to 4.");
  assert.equal(await page.getByRole("button", { name: "Copy image", disabled: false }).count(), 0);
  await field(page, "Step").fill("4");
  await field(page, "Show the mark in").selectOption("4");
  await page.locator(".mark-pad").click();
  assert.match(await copied(page, "Copy as a block"), /"step":4/);
  await field(page, "View").selectOption("choices");
  assert.doesNotMatch(await copied(page, "Copy as a block"), /step/);
  await says(page, "dialog [role=alert]", "");
});

test("every view on screen is the view in the image", async () => {
  for (const [address, expected] of [
    ["mistake=red-first", /Always moving red first/],
    [`board=${TRAP}&mode=tilt`, /one marble at a time/],
    [`board=${TRAP}&mode=tilt&method=step-back`, /step back/],
    [`board=${TRAP}&mode=cells&moves=L`, /cell by cell/],
    [`board=${TRAP}&mode=play&moves=RU`, /Not over after 2 tilts/],
    ["board=me1-3x6-O1RB&lang=en", /Unsolvable/],
  ]) {
    const page = await openPlayground(address);
    await share(page, "Image");
    assert.match(await altText(page), expected);
  }
});

test("on this computer the snippet has the script inside, and plays with no network", async () => {
  const page = await openPlayground(`board=${TRAP}&speed=2&lang=en`);
  await share(page);
  const html = await snippet(page);
  assert.doesNotMatch(html, /127\.0/);
  const post = await open("about:blank", { offline: true });
  await post.setContent(html);
  await press(post, "Step forward");
  await says(post, ".sentence", /^Right: /);
  assert.equal(await post.locator("marble-escape").getAttribute("speed"), "2");
});

test("a snippet shows its picture with no script, and nothing shifts when the script comes", async () => {
  const playground = await goPublic(await open("icon.svg"), `board=${TEN}`);
  await share(playground);
  const [figure, script] = (await snippet(playground)).split("\n");
  assert.match(script, /src="https:\/\/example\.com\/marble-escape\.js"/);
  const page = await open(site.host(`<h1>Post</h1>${figure}<p>After</p>`), PHONE);
  await frames(page);
  const picture = PNG.sync.read(await page.locator("marble-escape").screenshot());
  assert.deepEqual(marbleCells(boardIn(picture, { rows: 8, cols: 9 }), 9), { red: [1, 1], blue: [1, 6] });
  await page.evaluate(() => {
    window.shifts = [];
    new PerformanceObserver((list) =>
      window.shifts.push(...list.getEntries().map((entry) => entry.value)),
    ).observe({ type: "layout-shift", buffered: true });
  });
  await page.addScriptTag({ url: `${site.url}marble-escape.js` });
  await page.locator("canvas").waitFor();
  await frames(page, 5);
  assert.deepEqual(await page.evaluate(() => window.shifts), []);
});

test("the iframe of the largest board loads", async () => {
  const rows = Array.from({ length: 126 }, (_, row) => (row ? "1w".repeat(63) : `RO${"1w".repeat(62)}`));
  const page = await goPublic(await open("icon.svg"), `board=me1-128x128-${rows.join("-")}`);
  await share(page);
  const frame = (await copied(page, "Copy iframe")).replace("https://example.com/", site.url);
  assert.match(frame, /accelerometer; gyroscope; magnetometer/);
  const post = await open(site.host(frame));
  await post.frameLocator("iframe").locator("canvas").waitFor();
});

test("it is accessible on a phone", async () => {
  const page = await openPlayground("", { ...PHONE, colorScheme: "dark" });
  await share(page, "Image");
  await page.getByText("Your captions").click();
  await page.getByText("More options").click();
  await page.getByRole("button", { name: /^Download/ }).waitFor();
  await assertAccessible(page);
  assert.ok(await page.locator("dialog").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
});
