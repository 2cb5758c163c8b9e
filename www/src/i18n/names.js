// The names of directions and of cells, by their letters.

import * as m from "#messages";

export const DIRECTIONS = { L: m.directionLeft, R: m.directionRight, U: m.directionUp, D: m.directionDown };

/** @type {Record<string, m.Message>} */
const CELLS = { R: m.cellRed, B: m.cellBlue, O: m.cellHole, "#": m.cellWall, ".": m.cellFloor };

/**
 * For example "Red at row 2, column 3.", from a row and a column that count from 0. It counts from `first`.
 * @type {(t: import("./index.js").Say, symbol: string, row: number, col: number, first?: number) => string}
 */
export const describeCell = (t, symbol, row, col, first = 1) =>
  t(m.cellAt, { cell: t(CELLS[symbol]), row: row + first, col: col + first });
