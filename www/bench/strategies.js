// The three strategies' counts, beside searches that really make every tilt.

import assert from "node:assert/strict";
import { api } from "./engine.js";
import { duration, median } from "./measure.js";

/** The playground's "Unsolvable". With no win, no search is cut short by one. */
const BOARD = "me1-6x7-2w1R-w1O1w-5-Bw1w1";
const LIMIT = 10;

/** @typedef {[red: number, blue: number]} Position */

/**
 * What each direction makes of a position, or nothing if blue drops.
 * @param {string[]} rows
 * @returns {((position: Position) => Position | undefined)[]}
 */
function tiltsOn(rows) {
  const [cells, cols] = [rows.join(""), rows[0].length];
  return [-1, 1, -cols, cols].map((step) => {
    /** @type {(cell: number, taken: number) => number} -1 if it drops */
    const roll = (cell, taken) => {
      while (cells[cell] !== "O" && cells[cell + step] !== "#" && cell + step !== taken) cell += step;
      return cells[cell] === "O" ? -1 : cell;
    };
    return ([red, blue]) => {
      if ((red - blue) * step > 0) red = roll(red, blue);
      blue = roll(blue, red);
      return blue < 0 ? undefined : [roll(red, blue), blue];
    };
  });
}

/** @param {string[]} rows */
function countByRunning(rows) {
  const tilts = tiltsOn(rows);
  const start = /** @type {Position} */ ([..."RB"].map((marble) => rows.join("").indexOf(marble)));
  let [bfs, dfs, bruteForce] = [0, 0, 0];

  const [queue, seen] = [[{ position: start, depth: 1 }], new Set([start.join()])];
  for (const { position, depth } of queue) {
    for (const tilt of tilts) {
      const next = tilt(position);
      bfs++;
      if (!next || seen.has(next.join())) continue;
      seen.add(next.join());
      if (depth < LIMIT) queue.push({ position: next, depth: depth + 1 });
    }
  }

  /** @type {(position: Position, depth: number) => void} */
  const descend = (position, depth) => {
    for (const tilt of tilts) {
      const next = tilt(position);
      dfs++;
      const hasMoved = next && (next[0] !== position[0] || next[1] !== position[1]);
      if (hasMoved && depth < LIMIT) descend(next, depth + 1);
    }
  };
  descend(start, 1);

  for (let length = 1; length <= LIMIT; length++) {
    for (let sequence = 0; sequence < 4 ** length; sequence++) {
      /** @type {Position | undefined} */
      let position = start;
      for (let i = 0; i < length && position; i++, bruteForce++)
        position = tilts[(sequence >> (2 * i)) & 3](position);
    }
  }
  return [bfs, dfs, bruteForce];
}

async function countByTracing() {
  const counts = [];
  for (const strategy of /** @type {const} */ (["bfs", "dfs", "brute-force"]))
    counts.push((await api.trace(BOARD, { strategy, limit: LIMIT })).simulated);
  return counts;
}

/** @param {import("./measure.js").Report} report */
export async function strategies(report) {
  const { rows } = api.parse(BOARD);
  const [ours, baseline] = [0, 0].map(() => /** @type {number[]} */ ([]));
  let total = 0;
  for (let round = 0; round < 5; round++) {
    const start = performance.now();
    const counts = await countByTracing();
    const between = performance.now();
    assert.deepEqual(counts, countByRunning(rows));
    ours.push(between - start);
    baseline.push(performance.now() - between);
    total = counts.reduce((sum, count) => sum + count);
  }
  report(
    `the three strategies' counts on "Unsolvable": ${total.toLocaleString("en")} tilts`,
    `${duration(median(ours))}, and ${duration(ours[0])} the first time; making every tilt takes ${duration(median(baseline))}`,
    "100 ms",
    Math.max(...ours) < 100,
  );
}
