import assert from "node:assert/strict";
import { test } from "node:test";
import { answer, generate, init, parse } from "marble-escape";
import { textbookPair } from "../bench/baselines.js";
import { judgeInput } from "../bench/boards.js";
import { HARDEST } from "../src/page/examples/hardest.js";
import { inside, openPlayground, press, pressInside, says } from "./support/browser.js";

await init();

test("a generated board takes exactly the tilts asked for, and its seed repeats it", async () => {
  const request = { rows: 9, cols: 10, tilts: 21, seed: 5 };
  const made = await generate(request);
  assert.deepEqual([made.status, made.tilts, made.board.notes], ["generated", 21, []]);
  assert.equal(textbookPair(judgeInput(made.board.rows), Infinity), 21);
  assert.deepEqual(await generate(request), made);
  assert.notDeepEqual(await generate({ ...request, seed: 6 }), made);
});

test("a request that can't be met ends, and says how far it got", async () => {
  let last;
  const onProgress = (progress) => {
    last = progress;
  };
  const { status, board, tilts } = await generate({
    rows: 5,
    cols: 5,
    tilts: 8,
    seed: 1,
    maxLayouts: 50000,
    onProgress,
  });
  assert.deepEqual(
    [status, answer(board, 15653), last],
    ["gave-up", `${tilts}`, { tilts, layouts: 50000, budget: 50000 }],
  );
  await assert.rejects(generate({ rows: 3, cols: 3 }), /no room/);
  await assert.rejects(generate({ rows: 21 }), /rows must be/);
  await assert.rejects(generate({ tilts: 999, signal: AbortSignal.timeout(20) }), { name: "TimeoutError" });
});

test("each of the hardest boards is legal, and takes as long as the gallery says", () => {
  assert.deepEqual(
    HARDEST.map(({ side }) => side),
    [5, 6, 7, 8, 9, 10],
  );
  for (const { side, tilts, board } of HARDEST) {
    const { rows, notes } = parse(board);
    assert.deepEqual([rows.length, rows[0].length, notes], [side, side, []]);
    assert.deepEqual([answer(board, 15653), textbookPair(judgeInput(rows), Infinity)], [`${tilts}`, tilts]);
  }
});

test("New puzzle opens one to play, and the gallery opens its boards", async () => {
  const page = await openPlayground();
  await inside(page.getByText("The hardest boards"));
  await press(page, "6×6 · 17 tilts · proved longest");
  await says(page, ".headline strong", "Solved in 17 tilts");
  await (await inside(page.getByLabel("Difficulty"))).selectOption({ label: "Hard · 10 tilts" });
  await pressInside(page, "New puzzle");
  await says(page, ".headline strong", "0 tilts · best 10");
});
