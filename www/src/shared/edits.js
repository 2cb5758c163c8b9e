// Changes to a board's rows. Whether the result is a valid board is for the parser to say.

/** @import { Cell } from "../api/types.js" */

/** @type {(rows: string[], cell: Cell) => string} */
export const symbolAt = (rows, { row, col }) => rows[row][col];

/** @param {string} symbol */
export const isPiece = (symbol) => ["R", "B", "O"].includes(symbol);

/** @type {(rows: string[], cell: Cell) => boolean} */
export const isInner = (rows, { row, col }) =>
  row > 0 && col > 0 && row < rows.length - 1 && col < rows[0].length - 1;

/** @type {(rows: string[], cell: Cell, symbol: string) => string[]} */
export const put = (rows, { row, col }, symbol) =>
  rows.with(row, rows[row].slice(0, col) + symbol + rows[row].slice(col + 1));

/**
 * Moves a piece, which changes places with whatever it lands on unless that is a wall.
 * @type {(rows: string[], from: Cell, to: Cell) => string[]}
 */
export const move = (rows, from, to) =>
  put(put(rows, from, symbolAt(rows, to).replace("#", ".")), to, symbolAt(rows, from));

/** @type {(rows: string[], symbol: string) => Cell[]} */
const cellsWith = (rows, symbol) =>
  rows.flatMap((line, row) => [...line].flatMap((found, col) => (found === symbol ? { row, col } : [])));

/** @type {(rows: string[], piece: string, to: Cell) => Cell | undefined} */
export function nearest(rows, piece, to) {
  const distance = (/** @type {Cell} */ { row, col }) => Math.hypot(row - to.row, col - to.col);
  return cellsWith(rows, piece).sort((a, b) => distance(a) - distance(b))[0];
}

/**
 * Whether a cell holds the only red or the only hole.
 * @type {(rows: string[], cell: Cell) => boolean}
 */
export const isLastOfItsKind = (rows, cell) =>
  "RO".includes(symbolAt(rows, cell)) && cellsWith(rows, symbolAt(rows, cell)).length === 1;

/**
 * Whether resizing would cut off a wall or a piece.
 * @type {(rows: string[], height: number, width: number) => boolean}
 */
export const cropsAnything = (rows, height, width) =>
  [..."#RBO"].some((symbol) =>
    cellsWith(rows, symbol).some(
      (cell) => isInner(rows, cell) && (cell.row >= height - 1 || cell.col >= width - 1),
    ),
  );

/** @type {(rows: string[], height: number, width: number) => boolean} Whether every piece fits a board of that size. */
export const hasRoom = (rows, height, width) =>
  [...rows.join("")].filter(isPiece).length <= (height - 2) * (width - 2);

/**
 * Every cell on the way from one to another, so that a quick stroke leaves no gaps.
 * @type {(from: Cell, to: Cell) => Cell[]}
 */
export function cellsBetween(from, to) {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  const along = (/** @type {keyof Cell} */ axis, /** @type {number} */ i) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * i) / steps);
  return Array.from({ length: steps + 1 }, (_, i) => ({ row: along("row", i), col: along("col", i) }));
}

/**
 * Grows or crops at the bottom and right. A piece that is cropped off moves to the last cell that
 * can take it, floor before wall. There must be room for all.
 * @type {(rows: string[], height: number, width: number) => string[]}
 */
export function resize(rows, height, width) {
  const cells = Array.from({ length: height * width }, (_, i) => {
    const [row, col] = [Math.floor(i / width), i % width];
    return isInner(rows, { row, col }) ? rows[row][col] : ".";
  });
  const isKept = (/** @type {number} */ i) =>
    i > width && i < width * (height - 1) && i % width > 0 && i % width < width - 1;
  const cropped = rows.flatMap((line, row) =>
    [...line].filter((symbol, col) => isPiece(symbol) && (row >= height - 1 || col >= width - 1)),
  );
  const places = ["#", "."].flatMap((wanted) =>
    cells.flatMap((symbol, i) => (symbol === wanted && isKept(i) ? i : [])),
  );
  for (const piece of cropped) cells[places.pop() ?? 0] = piece;
  const text = cells.map((symbol, i) => (isKept(i) ? symbol : "#")).join("");
  return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
}
