import assert from "node:assert/strict";
import { test } from "node:test";
import { init, toSvg } from "marble-escape";
import { SMALL_CODE, TEN, TRAP } from "./support/boards.js";
import { eventually, hash, openPlayground, openPost, press, says, share } from "./support/browser.js";
import { copied } from "./support/share.js";

await init();
const chips = (page, name) => page.getByRole("group", { name }).locator("span").allTextContents();
const path = (page) => page.locator("marble-escape").evaluate((player) => player.path);

test("Search opens the graph, which steps through the queue and the visited set", async () => {
  const page = await openPlayground(`board=${SMALL_CODE}`, { reducedMotion: "reduce" });
  await press(page, "Search");
  await eventually(() => chips(page, "Queue"), ["(1, 1, 1, 4, 0)"]);
  await press(page, "Next level");
  assert.deepEqual(await chips(page, "Visited"), [
    "(2, 1, 1, 4)",
    "(1, 3, 1, 4)",
    "(1, 1, 1, 2)",
    "(1, 1, 1, 4)",
  ]);
  await page.locator("#player").evaluate((player) => player.seek(6));
  await says(page, ".sentence", "Right: R (1, 3) B (1, 4) has been seen, so it is skipped.");
  await press(page, "Last step");
  await says(page, ".sentence", /^The first win is the shortest: ↓→\./);
});

test("a state is chosen by the keyboard, and its board is shown", async () => {
  const page = await openPost(`<marble-escape board="${TRAP}" mode="graph"></marble-escape>`, {
    script: "marble-escape-full.js",
  });
  await page.getByRole("application").focus();
  for (const [key, moves] of [
    ["ArrowRight", "R"],
    ["ArrowDown", "U"],
    ["ArrowRight", "UL"],
    ["ArrowLeft", "U"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await path(page), moves, key);
  }
  await says(page, ".stage .unseen", /Blue at row 2, column 4\.\nRed at row 4, column 3\./);
});

test("remembering only red shows the win that is lost, and is shared", async () => {
  const page = await openPlayground("board=me1-5x6-B1O1-1Rww-1w1w&mode=graph");
  await page.getByLabel("Remember only red").click();
  await eventually(() => hash(page).visited, "red");
  await press(page, "Last step");
  await says(page, ".sentence", "The shortest win is ↓←↑→. This search misses it, and prints -1.");
  await share(page, "Link");
  assert.match(await copied(page, "Copy as a block"), /mode: graph\n.*visited: red\n/s);
});

test("a board with other marbles gets the tree, and the graph says why it can't be drawn", async () => {
  const page = await openPlayground("board=me1-4x6-RR1B-1Oww");
  await press(page, "Search");
  await page.locator("#player .chart").waitFor();
  await press(page, "State graph");
  await says(page, "#player .failure p", /one red and one blue/);
});

test("an image has each state once, and folds a level that is too tall", () => {
  const labels = (board) =>
    [
      ...toSvg(board, { mode: "graph", layout: "still" }).matchAll(
        />(R \d,\d)<\/text><text[^>]*>(B \d,\d)</g,
      ),
    ].map((found) => found.slice(1).join());
  assert.deepEqual(labels(SMALL_CODE), [
    "R 1,1,B 1,4",
    "R 1,1,B 1,2",
    "R 1,3,B 1,4",
    "R 2,1,B 1,4",
    "R 2,1,B 1,1",
  ]);
  assert.equal(new Set(labels(TEN)).size, labels(TEN).length);
  assert.match(
    toSvg("me1-10x10-R3w3-2w5-6w1-w7-3wOw2-4w3-1w6-5w1B", { mode: "graph", layout: "still", problem: 15653 }),
    />\+\d+</,
  );
});
