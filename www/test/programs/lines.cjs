// Breadth first, in Node's style.
const PROBLEM = 13460;

function finish(path) {
  if (PROBLEM === 13459) console.log(path ? 1 : 0);
  else console.log(path ? path.length : -1);
  if (PROBLEM === 15644) console.log(path);
  process.exit();
}

function solve([, ...rows]) {
  const find = (letter) => rows.flatMap((row, y) => (row.includes(letter) ? [y, row.indexOf(letter)] : []));
  const roll = (y, x, dy, dx, count = 0) =>
    rows[y + dy][x + dx] === "#" || rows[y][x] === "O"
      ? [y, x, count]
      : roll(y + dy, x + dx, dy, dx, count + 1);
  const ways = { L: [0, -1], U: [-1, 0], R: [0, 1], D: [1, 0] };
  const queue = [[...find("R"), ...find("B"), ""]];
  const seen = new Set();
  for (const [y1, x1, y2, x2, path] of queue) {
    if (PROBLEM !== 15653 && path.length >= 10) break;
    for (const [letter, [dy, dx]] of Object.entries(ways)) {
      let [ry, rx, red_count] = roll(y1, x1, dy, dx);
      let [by, bx, blue_count] = roll(y2, x2, dy, dx);
      if (rows[by][bx] === "O") continue;
      if (rows[ry][rx] === "O") finish(path + letter);
      if (ry === by && rx === bx) {
        if (red_count > blue_count) [ry, rx] = [ry - dy, rx - dx];
        else [by, bx] = [by - dy, bx - dx];
      }
      const key = ((ry * 10 + rx) * 10 + by) * 10 + bx;
      if (!seen.has(key)) queue.push([ry, rx, by, bx, path + letter]);
      seen.add(key);
    }
  }
  finish("");
}

solve(require("node:fs").readFileSync(0, "utf8").trim().split("\n"));
