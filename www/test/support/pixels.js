// Finding marbles in a picture by colour alone, with no help from the code that drew them.

export const COLORS = {
  red: (r, g, b) => r > 170 && g < 95 && b < 85,
  blue: (r, g, b) => b > 170 && r < 70 && g < 145,
  redTrail: (r, g, b) => r > 235 && g > 195 && g < 220 && b > 180 && b < 205,
  blueTrail: (r, g, b) => r > 200 && r < 220 && g > 208 && g < 228 && b > r + 8,
  wall: (r, g, b) => Math.abs(r - 62) + Math.abs(g - 83) + Math.abs(b - 97) < 6,
  accent: (r, g, b) => r > 240 && g > 170 && g < 205 && b < 80,
};

/** The centre, in cells, and the area, in square cells, of the pixels that `matches`. */
export function blob({ width, height, data }, cols, matches) {
  let [count, x, y] = [0, 0, 0];
  for (let i = 0; i < width * height; i++) {
    if (data[i * 4 + 3] > 200 && matches(data[i * 4], data[i * 4 + 1], data[i * 4 + 2])) {
      count++;
      x += i % width;
      y += Math.floor(i / width);
    }
  }
  const cell = width / cols;
  return { x: x / count / cell, y: y / count / cell, area: count / cell ** 2 };
}

/** The `[row, col]` that mostly has a marble's colour, or null. Arrows are too thin to count. */
export function cellOf(picture, cols, color) {
  const { width, height, data } = picture;
  const cell = width / cols;
  const counts = new Map();
  for (let i = 0; i < width * height; i++) {
    if (!COLORS[color](data[i * 4], data[i * 4 + 1], data[i * 4 + 2])) continue;
    const key = `${Math.floor(Math.floor(i / width) / cell)},${Math.floor((i % width) / cell)}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const [key, count] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? ["", 0];
  return count > 0.17 * cell * cell ? key.split(",").map(Number) : null;
}

export const marbleCells = (picture, cols) => ({
  red: cellOf(picture, cols, "red"),
  blue: cellOf(picture, cols, "blue"),
});

/** The part of a light image that is its one board, found by its wall. `inset` is how much of the outer cells is blank. */
export function boardIn({ width, height, data }, { rows, cols, inset = 0.34 }) {
  const isWall = (i) => COLORS.wall(data[i * 4], data[i * 4 + 1], data[i * 4 + 2]);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let i = 0; i < width * height; i++) {
    // The edge of a letter may have the wall's colour, but not so many pixels of it.
    if (![0, 1, width, width + 1].every((step) => isWall(i + step))) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + 2),
      Math.max(bottom, y + 2),
    ];
  }
  const cell = (right - left) / (cols - 2 * inset);
  const [x, y] = [left, top].map((edge) => Math.round(edge - inset * cell));
  const board = { width: Math.round(cols * cell), height: Math.round(rows * cell) };
  const at = (i) => ((y + Math.floor(i / 4 / board.width)) * width + x) * 4 + (i % (board.width * 4));
  return {
    ...board,
    data: Uint8Array.from({ length: board.width * board.height * 4 }, (_, i) => data[at(i)]),
  };
}

/** Where the marbles are in rows of text, in the same form. */
export function marblesIn(rows) {
  const find = (letter) => {
    const row = rows.findIndex((line) => line.includes(letter));
    return row < 0 ? null : [row, rows[row].indexOf(letter)];
  };
  return { red: find("R"), blue: find("B") };
}
