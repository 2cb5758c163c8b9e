// The solvers that a blogger would write, kept honest: no needless copying, and no tricks.

const STEPS = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];

/** @param {string} text */
function read(text) {
  const grid = text.trim().split("\n").slice(1);
  /** @type {{ y: number, x: number, isRed: boolean }[]} */
  const marbles = [];
  for (let y = 0; y < grid.length; y++) {
    for (let x = 0; x < grid[y].length; x++) {
      if (grid[y][x] === "R" || grid[y][x] === "B") marbles.push({ y, x, isRed: grid[y][x] === "R" });
    }
  }
  return { grid, marbles };
}

/**
 * One red and one blue: cell-by-cell rolling, and a Set of positions as numbers.
 * @param {string} text
 * @param {number} limit
 */
export function textbookPair(text, limit) {
  const { grid, marbles } = read(text);
  const [red, blue] = marbles[0].isRed ? marbles : marbles.reverse();
  /** @type {(y: number, x: number, dy: number, dx: number) => number[]} */
  const roll = (y, x, dy, dx) => {
    let distance = 0;
    while (grid[y + dy][x + dx] !== "#" && grid[y][x] !== "O") {
      y += dy;
      x += dx;
      distance++;
    }
    return [y, x, distance];
  };
  /** @type {(ry: number, rx: number, by: number, bx: number) => number} */
  const key = (ry, rx, by, bx) => ((ry * 128 + rx) * 128 + by) * 128 + bx;

  const queue = [[red.y, red.x, blue.y, blue.x, 0]];
  const seen = new Set([key(red.y, red.x, blue.y, blue.x)]);
  for (const [redY, redX, blueY, blueX, count] of queue) {
    if (count >= limit) break;
    for (const [dy, dx] of STEPS) {
      let [ry, rx, redDistance] = roll(redY, redX, dy, dx);
      let [by, bx, blueDistance] = roll(blueY, blueX, dy, dx);
      if (grid[by][bx] === "O") continue;
      if (grid[ry][rx] === "O") return count + 1;
      if (ry === by && rx === bx) {
        if (redDistance > blueDistance) [ry, rx] = [ry - dy, rx - dx];
        else [by, bx] = [by - dy, bx - dx];
      }
      if (seen.has(key(ry, rx, by, bx))) continue;
      seen.add(key(ry, rx, by, bx));
      queue.push([ry, rx, by, bx, count + 1]);
    }
  }
  return -1;
}

/**
 * Any marbles: the same, with the leaders rolled first and the sorted marbles as a string key.
 * @param {string} text
 */
export function textbookMany(text) {
  const { grid, marbles } = read(text);
  const cols = grid[0].length;
  const cells = grid.join("");
  // A marble is its cell times two, plus one if it is blue.
  const start = marbles.map(({ y, x, isRed }) => (y * cols + x) * 2 + (isRed ? 0 : 1));
  const queue = [{ position: start, count: 0 }];
  const seen = new Set([start.join()]);
  for (const { position, count } of queue) {
    for (const step of [-1, 1, -cols, cols]) {
      const taken = new Set();
      const next = [];
      let isLost = false;
      for (const marble of step < 0 ? position : position.toReversed()) {
        let cell = marble >> 1;
        while (cells[cell] !== "O" && cells[cell + step] !== "#" && !taken.has(cell + step)) cell += step;
        if (cells[cell] === "O") {
          isLost ||= marble % 2 === 1;
        } else {
          taken.add(cell);
          next.push(cell * 2 + (marble % 2));
        }
      }
      if (isLost) continue;
      if (next.every((marble) => marble % 2 === 1)) return count + 1;
      const key = next.sort((a, b) => a - b).join();
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ position: next, count: count + 1 });
    }
  }
  return -1;
}
