// Finding marbles in a picture by colour alone, with no help from the code that drew them.

export const COLORS = {
  red: (r, g, b) => r > 170 && g < 95 && b < 85,
  blue: (r, g, b) => b > 170 && r < 70 && g < 145,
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

/** Where the marbles are in rows of text, in the same form. */
export function marblesIn(rows) {
  const find = (letter) => {
    const row = rows.findIndex((line) => line.includes(letter));
    return row < 0 ? null : [row, rows[row].indexOf(letter)];
  };
  return { red: find("R"), blue: find("B") };
}
