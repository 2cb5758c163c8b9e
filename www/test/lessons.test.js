import assert from "node:assert/strict";
import { test } from "node:test";
import { trace } from "marble-escape";
import { assertAccessible } from "./support/axe.js";
import { ELEVEN, SMALL_CODE, TRAP, unsolvableBoard } from "./support/boards.js";
import {
  canvasPixels,
  eventually,
  openPlayground,
  openPost,
  press,
  pressInside,
  ready,
  says,
  site,
} from "./support/browser.js";
import { marbleCells } from "./support/pixels.js";
import { treeNodes } from "./support/tree.js";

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
  const cancel = new AbortController();
  const options = { strategy: "brute-force", signal: cancel.signal, onProgress: () => cancel.abort() };
  await assert.rejects(trace(unsolvableBoard(40, 32), options), { name: "AbortError" });
  await assert.rejects(trace(ELEVEN, { strategy: "astar" }), /strategy must be/);
});

test("the tree grows a node at a time, with the queue and the line of code", async () => {
  const page = await openPost(`<marble-escape mode="search" board="${TRAP}"></marble-escape>`, FULL);
  await seek(page, 1);
  await says(page, ".sentence", "←: blue dropped");
  await says(page, ".code [aria-current=true]", /if blue dropped/);
  await seek(page, 5);
  assert.deepEqual(
    new Set(Object.keys(await treeNodes(page))),
    new Set([
      "↓: nothing moved",
      "←: blue dropped",
      "→: to be explored",
      "→↓: not tried yet",
      "→←: blue dropped",
      "→→: not tried yet",
      "→↑: not tried yet",
      "Start",
      "↑: to be explored",
      ...[..."↓←→↑"].map((move) => `↑${move}: not tried yet`),
    ]),
  );
  assert.deepEqual(await texts(page, ".memory span"), ["→", "↑"]);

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

test("choosing a node moves everything to it, and the rest of the tree stays", async () => {
  const page = await openPlayground(`mode=search&board=${TRAP}`);
  await press(page, "Last step");
  await says(page, ".headline strong", /^Found RULD/);
  const nodes = await treeNodes(page);
  await page.mouse.click(...nodes["→: to be explored"]);
  await says(page, ".headline strong", "Tilt 2");
  await says(page, ".code [aria-current=true]", /queue\.append/);
  assert.deepEqual(await texts(page, ".memory span"), ["Start", "→"]);
  assert.deepEqual(marbleCells(await canvasPixels(page), 7), { red: [4, 4], blue: [4, 5] });
  assert.ok("→↑←↓: won" in (await treeNodes(page)));
  await press(page, "Step forward");
  await says(page, ".sentence", "↑: to be explored");
  await press(page, "Last step");
  await says(page, ".sentence", "→↑←↓: won");
});

test("DFS goes down a branch with its stack, and backs up", async () => {
  const page = await openPlayground("mode=search&board=me1-4x5-R1w-wOw");
  await press(page, "DFS");
  await says(page, ".headline strong", "DFS");
  await seek(page, 3);
  await says(page, ".sentence", "→←: to be explored");
  await says(page, ".code [aria-current=true]", /dfs\(next/);
  assert.deepEqual(await texts(page, ".memory span"), ["→←", "→", "Start"]);
  await press(page, "Last step");
  await says(page, ".headline strong", /^Found RD in/);
  assert.match(page.url(), /strategy=dfs/);
});

test("what is said of a node is what the pseudocode does", async () => {
  // Step 113 meets a position that was first reached at the limit.
  const page = await openPlayground("mode=search&board=me1-7x7-2w2-3B1-w1Oww-5-2wR1&step=113");
  await says(page, ".sentence", /seen before$/);
  assert.match(await page.locator(".code").innerText(), /seen\.add\(next\)\s+if n \+ 1 == 10/);
  await press(page, "Brute force");
  await says(page, ".headline strong", "Brute force");
  await press(page, "Step forward");
  await says(page, ".sentence", "←: the sequence ends");
  await press(page, "BFS");
  await pressInside(page, "Unsolvable");
  await says(page, ".headline strong", "BFS");
  await press(page, "Last step");
  await says(page, ".sentence", "Every branch has ended, and none is a win.");
});

test("the slow view finds a position where the order matters, and says which", async () => {
  const page = await openPlayground("mode=search&board=me1-4x6-2R1-1O1B");
  await press(page, "One tilt");
  await press(page, "Leader first");
  await says(page, ".lead", /^This is the state after ↑\./);
});

test("brute force passes a million sequences, and the drawing stays bounded and says so", async () => {
  const page = await openPlayground("mode=search&board=me1-3x6-RBwO");
  await press(page, "Brute force");
  await eventually(async () => page.url(), /strategy=brute-force/);
  await ready(page);
  await press(page, "Last step");
  await says(page, ".sentence", "The first 600 tilts are drawn. 13,514,380 more are counted but left out.");
  assert.equal(await page.locator("#player").evaluate((player) => player.step), 601);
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
  await page.click("#gallery-title");
  const chips = await page.locator("#mistakes button").all();
  assert.equal(chips.length, 19);
  for (const chip of chips) {
    await chip.click();
    await says(page, ".headline strong", await chip.textContent());
    const [right, wrong] = (await texts(page, ".runs b")).map((title) => title.split(/prints /)[1]);
    assert.ok(right && wrong && right !== wrong);
  }
  await assertAccessible(page);
});

test("a count that no mistake would print gets no cause", async () => {
  const page = await openPlayground("mode=mistakes&board=me1-3x6-RwOB");
  await page.fill("#printed", "9");
  await says(page, "#diagnosis .chips", /^None of the common mistakes/);
});

test("what a program printed leads to its possible causes", async () => {
  const page = await openPlayground(`mode=mistakes&board=${TRAP}`);
  await page.fill("#printed", "4");
  await says(page, "#diagnosis .chips", "That is the right answer.");
  await page.fill("#printed", "12");
  await says(page, "#diagnosis .chips", /^Problem 13460 never prints that.*None of the common mistakes/);
  await page.fill("#printed", "1");
  await page.locator("#diagnosis").getByRole("button", { name: "Winning as soon as red drops" }).click();
  await eventually(() => texts(page, ".runs b"), ["✓ Correct: prints 4", "✗ With the mistake: prints 1"]);
});

test("the full script adds its views to a page that has the small one", async () => {
  const page = await openPost(`<marble-escape mistake="early-win"></marble-escape>`);
  await says(page, "[role=alert]", /needs marble-escape-full/);
  await page.addScriptTag({ url: `${site.url}marble-escape-full.js` });
  await says(page, ".headline strong", "Winning as soon as red drops");
});

test("with no controls, a narrow search shows its board too, and a game speaks of no buttons", async () => {
  const players = ["search", "play"].map(
    (mode) => `<marble-escape board="${TRAP}" mode="${mode}" controls="none"></marble-escape>`,
  );
  const page = await openPost(players.join(""), {
    script: "marble-escape-full.js",
    viewport: { width: 360, height: 740 },
  });
  for (const pane of [".position canvas", ".tree canvas"])
    assert.ok((await page.locator(pane).boundingBox()).height > 100, pane);
  await says(page, "[mode=play] .sentence", /^Tap the board/);
});
