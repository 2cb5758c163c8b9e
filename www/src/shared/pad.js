// What every clear pad over a board needs: the cell under a pointer, the arrow keys and a cursor's place.

/** @import { Cell } from "../api/types.js" */
/** @typedef {{ rows: number, cols: number }} Size */

/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
};

/** @type {(rows: string[]) => Size} */
export const sizeOfRows = (rows) => ({ rows: rows.length, cols: rows[0].length });

/** @type {(one: Cell, other: Cell) => boolean} */
export const isSameCell = (one, other) => one.row === other.row && one.col === other.col;

/** @type {(cell: Cell, size: Size) => Cell} The nearest cell that is on the board. */
export const clamped = ({ row, col }, { rows, cols }) => ({
  row: Math.max(0, Math.min(row, rows - 1)),
  col: Math.max(0, Math.min(col, cols - 1)),
});

/** @type {(pointer: MouseEvent, pad: Element, size: Size) => Cell} A pointer that has left the pad is at its edge. */
export function cellUnder({ clientX, clientY }, pad, size) {
  const box = pad.getBoundingClientRect();
  const row = Math.floor(((clientY - box.top) / box.height) * size.rows);
  const col = Math.floor(((clientX - box.left) / box.width) * size.cols);
  return clamped({ row, col }, size);
}

/** @type {(cell: Cell, key: KeyboardEvent) => Cell | undefined} `undefined` if the key isn't an arrow. */
export function cellAfter({ row, col }, { key }) {
  const arrow = ARROWS[key];
  return arrow && { row: row + arrow.row, col: col + arrow.col };
}

/** @param {number} part */
export const percent = (part) => `${100 * part}%`;

/** @type {(cell: Cell, size: Size) => Record<string, string>} The style of a box that covers the cell. */
export const cellStyle = ({ row, col }, { rows, cols }) => ({
  top: percent(row / rows),
  left: percent(col / cols),
  height: percent(1 / rows),
  width: percent(1 / cols),
});
