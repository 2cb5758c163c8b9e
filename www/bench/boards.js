// What the benchmark runs on.

import { existsSync, readFileSync } from "node:fs";

/** 10×10, won in exactly 10 tilts. */
export const TEN_BY_TEN = "me1-10x10-w3wwww-R3wwww-B3w3-w1Ow4-8-8-8-w4w2";

/** @param {string[]} rows */
export const judgeInput = (rows) => `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;

/**
 * Other people's boards, which lie outside the project. Undefined if they aren't there.
 * @param {string} name
 * @returns {{ id: string, rows: string[] }[] | undefined}
 */
export function sharedBoards(name) {
  const file = new URL(`../../../shared/boards/${name}.json`, import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/**
 * Random walls and marbles, half red and half blue. The hole is walled in, so there is no win.
 * @type {(side: number, marbles: number, walls?: number) => string}
 */
export function unsolvableBoard(side, marbles, walls = 0.15) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const isEdge = (/** @type {number} */ i) => i === 0 || i === side - 1;
  const grid = Array.from({ length: side }, (_, y) =>
    Array.from(
      { length: side },
      (_, x) => /** @type {string} */ (isEdge(x) || isEdge(y) || random() < walls ? "#" : "."),
    ),
  );
  for (let placed = 0; placed < marbles; ) {
    const [y, x] = [0, 0].map(() => 3 + Math.floor(random() * (side - 4)));
    if (grid[y][x] === ".") grid[y][x] = "RB"[placed++ % 2];
  }
  [grid[1][1], grid[1][2], grid[2][1]] = "O##";
  return judgeInput(grid.map((row) => row.join("")));
}
