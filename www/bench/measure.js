/** @typedef {(work: string, result: string, target: string, isMet: boolean | null) => void} Report */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} ms */
export function duration(ms) {
  const [scale, unit] = ms < 0.1 ? [1000, "µs"] : ms < 1000 ? [1, "ms"] : [0.001, "s"];
  return `${Number((ms * scale).toPrecision(3))} ${unit}`;
}

/** @param {number} bytes */
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/**
 * The median milliseconds for one call of each. They take turns, so that both meet the same
 * conditions, and the first round only warms them up.
 * @type {(rounds: number, repeats: number, ...contenders: (() => unknown)[]) => number[]}
 */
export function race(rounds, repeats, ...contenders) {
  const times = contenders.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round <= rounds; round++) {
    for (const [i, contender] of contenders.entries()) {
      const start = performance.now();
      for (let repeat = 0; repeat < repeats; repeat++) contender();
      if (round > 0) times[i].push((performance.now() - start) / repeats);
    }
  }
  return times.map(median);
}
