// The solver, the parser and the generator, in Node.

import assert from "node:assert/strict";
import { textbookMany, textbookPair } from "./baselines.js";
import { judgeInput, sharedBoards, TEN_BY_TEN, unsolvableBoard } from "./boards.js";
import { api, peakMemory } from "./engine.js";
import { duration, median, megabytes, race } from "./measure.js";

/** @import { Report } from "./measure.js" */

/** @type {(ours: number, baseline: number) => string} */
const versus = (ours, baseline) =>
  `${duration(ours)}, ${(baseline / ours).toFixed(1)}× the baseline's ${duration(baseline)}`;

/** @param {Report} report */
export function choices(report) {
  const [ours, once] = race(
    15,
    200,
    () => api.choices(TEN_BY_TEN),
    () => api.solve(TEN_BY_TEN),
  );
  report(
    "`choices`, 10×10, 10 tilts",
    `${duration(ours)}; \`solve\` takes ${duration(once)}`,
    "1 ms",
    ours < 1,
  );
}

/** @param {Report} report */
export function solver(report) {
  const texts = sharedBoards("judge")?.map(({ rows }) => judgeInput(rows));
  const judgeWork = "`answer(text)`, for each of the judge boards";
  if (texts) {
    const contenders = [
      () => texts.map((text) => api.answer(text)),
      () => texts.map((text) => `${textbookPair(text, 10)}`),
    ];
    assert.deepEqual(contenders[0](), contenders[1]());
    const [ours, baseline] = race(15, 200, ...contenders).map((ms) => ms / texts.length);
    report(judgeWork, versus(ours, baseline), "13×", baseline >= 13 * ours);
  } else {
    report(judgeWork, "not run: ../shared/boards is absent", "13×", null);
  }

  const crowd = sharedBoards("many-marbles")?.find(({ id }) => id === "javacourse-10");
  if (crowd) {
    const text = judgeInput(crowd.rows);
    const { moves, states } = api.solve(text);
    const [ours, baseline] = race(
      3,
      1,
      () => api.solve(text),
      () => assert.equal(textbookMany(text), moves?.length),
    );
    const memory = peakMemory(text);
    const work = `javacourse-10: 16 marbles, ${states.toLocaleString("en")} positions`;
    report(
      work,
      `${versus(ours, baseline)}; ${megabytes(memory)}`,
      "20×, 32 MB",
      baseline >= 20 * ours && memory < 32e6,
    );
  } else {
    report("javacourse-10", "not run: ../shared/boards is absent", "20×, 32 MB", null);
  }

  for (const [walls, target] of [
    [0.02, 5],
    [0.08, 5],
    [0.15, 10],
  ]) {
    const text = unsolvableBoard(100, 2, walls);
    const { status, states } = api.solve(text);
    assert.deepEqual([status, textbookPair(text, Infinity)], ["unsolvable", -1]);
    const [ours, baseline] = race(
      states < 20000 ? 9 : 3,
      states < 20000 ? 30 : 1,
      () => api.solve(text),
      () => textbookPair(text, Infinity),
    );
    const work = `100×100, two marbles, unsolvable, ${states.toLocaleString("en")} positions`;
    report(
      work,
      `${versus(ours, baseline)}; ${megabytes(peakMemory(text))}`,
      `${target}×`,
      baseline >= target * ours,
    );
  }
}

/** @param {Report} report */
export function memory(report) {
  for (const [side, marbles] of [
    [128, 2],
    [128, 16],
    [128, 64],
  ]) {
    const bytes = peakMemory(unsolvableBoard(side, marbles, 0.2));
    report(
      `\`solve\` with the default \`maxStates\`, ${side}×${side}, ${marbles} marbles`,
      megabytes(bytes),
      "256 MB",
      bytes < 256e6,
    );
  }
}

/** @param {Report} report */
export function parser(report) {
  const units = [
    "#",
    "# ",
    "###\n",
    "<p ",
    ".. ... ",
    "…\n",
    "3 4\n",
    "#R.#\nx\n",
    '"###",',
    "답 1\n",
    "####\n#RO#\n####\n",
    "me1-3x4-RO ",
    "### ###\n#.# #.#\n",
  ];
  const times = units.map((unit) => {
    const [quarter, whole] = [250000, 1000000].map((bytes) => unit.repeat(bytes / Buffer.byteLength(unit)));
    return race(
      3,
      1,
      () => api.parseAll(quarter),
      () => api.parseAll(whole),
    );
  });
  const [quarter, whole] = times.reduce((slowest, next) => (next[1] > slowest[1] ? next : slowest));
  const result = `${duration(whole)}, ${(whole / quarter).toFixed(1)}× the time for a quarter of it`;
  report(
    `\`parseAll\` on the slowest of ${units.length} hostile 1 MB texts`,
    result,
    "linear",
    whole < 6 * quarter,
  );
}

/** @param {Report} report */
export async function generator(report) {
  for (const [tilts, limit] of [
    [10, 200],
    [20, 200],
    [30, 200],
    [50, 10000],
  ]) {
    const times = [];
    for (let seed = 1; seed <= 21; seed++) {
      const start = performance.now();
      const { board } = await api.generate({ rows: 10, cols: 10, tilts, seed });
      times.push(performance.now() - start);
      assert.equal(textbookPair(judgeInput(board.rows), Infinity), tilts);
    }
    const result = `median ${duration(median(times))}, worst ${duration(Math.max(...times))}`;
    report(`\`generate\` 10×10, ${tilts} tilts, 21 seeds`, result, duration(limit), median(times) < limit);
  }
}
