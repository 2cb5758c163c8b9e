import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "marble-escape";
import { assertAccessible } from "./support/axe.js";
import { ELEVEN, SMALL_CODE, TRAP } from "./support/boards.js";
import {
  canvasPixels,
  eventually,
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
const seek = (page, step) =>
  page
    .locator("marble-escape")
    .first()
    .evaluate((player, step) => player.seek(step), step);
const texts = (page, selector) => page.locator(selector).allTextContents();

test("trace gives exact counts, its statuses, and can be cancelled", async () => {
  const { events, ...bfs } = await trace(SMALL_CODE);
  assert.deepEqual(bfs, { status: "solved", moves: "DR", simulated: events.length });
  assert.deepEqual(events.at(-1), { moves: "DR", ending: "won" });
  assert.equal((await trace(SMALL_CODE, { strategy: "brute-force" })).simulated, 4 + 2 * 16);
  assert.equal((await trace(ELEVEN, { strategy: "dfs" })).status, "over-limit");
  assert.equal((await trace(ELEVEN, { maxTilts: 5 })).status, "gave-up");
  await assert.rejects(trace(ELEVEN, { strategy: "brute-force", signal: AbortSignal.timeout(20) }), {
    name: "TimeoutError",
  });
  await assert.rejects(trace(ELEVEN, { strategy: "astar" }), /strategy must be/);
});

test("the tree grows a node at a time, with the queue and the line of code", async () => {
  const page = await openPost(`<marble-escape mode="search" board="${TRAP}"></marble-escape>`, FULL);
  await seek(page, 1);
  await says(page, ".sentence", "L: blue dropped");
  await says(page, ".code [aria-current=true]", /if blue dropped/);
  await seek(page, 5);
  assert.deepEqual((await texts(page, ".node title")).sort(), [
    "D: nothing moved",
    "L: blue dropped",
    "R: to be explored",
    "RL: blue dropped",
    "U: to be explored",
    "start",
  ]);
  assert.deepEqual(await texts(page, ".memory span"), ["R", "U"]);

  await page.locator(".node", { hasText: /^R: / }).locator("circle").click({ force: true });
  assert.deepEqual(marbleCells(await canvasPixels(page), 7), { red: [4, 4], blue: [4, 5] });
  await press(page, "Last step");
  await says(page, ".headline strong", /^Found RULD in \d+ tries/);
  const counts = await Promise.all(
    ["bfs", "dfs", "brute-force"].map((strategy) => trace(TRAP, { strategy })),
  );
  await eventually(
    () => texts(page, ".chart b"),
    counts.map(({ simulated }) => simulated.toLocaleString("en")),
  );
});

test("brute force passes a million sequences, and the drawing stays bounded and says so", async () => {
  const page = await openPlayground("mode=search&board=me1-3x6-RBwO");
  await press(page, "Brute force");
  await eventually(async () => page.url(), /strategy=brute-force/);
  await ready(page);
  await press(page, "Last step");
  await says(page, ".sentence", "The first 600 tilts are drawn. 13,514,380 more are counted but left out.");
  assert.ok((await page.locator(".node").count()) < 600);
});

test("the slow tilt shows a follower stopping short", async () => {
  const page = await openPost('<marble-escape mode="tilt"></marble-escape>', FULL);
  await seek(page, 2);
  assert.deepEqual(marbleCells(await canvasPixels(page, ".position:first-child canvas"), 9), {
    red: [1, 2],
    blue: [1, 1],
  });
  assert.deepEqual(marbleCells(await canvasPixels(page, ".position:last-child canvas"), 9), {
    red: [1, 5],
    blue: [1, 1],
  });
});

test("every mistake opens on a board where the two runs print different things", async () => {
  const page = await openPlayground("mode=mistakes");
  for (const chip of (await page.locator("#mistakes button").all()).slice(0, 12)) {
    await chip.click();
    await says(page, ".headline strong", await chip.textContent());
    const [right, wrong] = (await texts(page, ".compare b")).map((title) => title.split("prints ")[1]);
    assert.ok(right && wrong && right !== wrong);
  }
  await assertAccessible(page);
});

test("what a program printed leads to its possible causes", async () => {
  const page = await openPlayground(`mode=mistakes&board=${TRAP}`);
  await page.fill("#printed", "4");
  await says(page, "#diagnosis .chips", "That is the right answer.");
  await page.fill("#printed", "77");
  await says(page, "#diagnosis .chips", /^None of the common mistakes/);
  await page.fill("#printed", "1");
  await page.locator("#diagnosis").getByRole("button", { name: "Winning as soon as red drops" }).click();
  await eventually(() => texts(page, ".compare b"), ["✓ Correct: prints 4", "✗ With the mistake: prints 1"]);
});

test("the full script adds its views to a page that has the small one", async () => {
  const page = await openPost(`<marble-escape mistake="early-win"></marble-escape>`);
  await says(page, "[role=alert]", /needs marble-escape-full/);
  await page.addScriptTag({ url: `${site.url}marble-escape-full.js` });
  await says(page, ".headline strong", "Winning as soon as red drops");
});

for (const [file, options, sample] of [
  ["tutorial.html", { locale: "ko-KR" }, "0 tilts · best 7"],
  ["tutorial.ko.html", { ...PHONE, colorScheme: "dark" }, "0번 기울임 · 최소 7번"],
]) {
  test(`every figure of ${file} works`, async () => {
    const page = await open(file, options);
    await ready(page);
    await says(page, ".headline strong", sample);
    assert.deepEqual(
      [await page.locator(".headline").count(), await page.locator(".failure").count()],
      [21, 0],
    );
    assert.equal(await page.locator('a[href$="acmicpc.net/problem/13460"]').count(), 1);
    await assertAccessible(page);
  });
}
