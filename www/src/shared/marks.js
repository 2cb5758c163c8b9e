// An author's marks: rings, arrows, labels and ghost marbles.

import * as m from "#messages";

/** @typedef {import("../engine/types.js").Mark} Mark */

export const MOST_MARKS = 200;
export const LONGEST_LABEL = 40;

const isCount = (/** @type {any} */ value) => Number.isInteger(value) && value >= 0 && value < 1e9;
/** @type {(isPart: (part: any) => boolean) => (value: any) => boolean} */
const pairOf = (isPart) => (value) => Array.isArray(value) && value.length === 2 && value.every(isPart);
const isCell = pairOf(isCount);

/** @type {Record<string, (value: any) => boolean>} */
const FIELDS = {
  ring: isCell,
  arrow: (cells) => pairOf(isCell)(cells) && `${cells[0]}` !== `${cells[1]}`,
  label: isCell,
  ghost: isCell,
  text: (text) => typeof text === "string" && text !== "" && [...text].length <= LONGEST_LABEL,
  color: (color) => color === "red" || color === "blue",
  step: isCount,
};
/** The fields that each kind has besides `step`, in alphabetical order. */
const FORMS = ["ring", "arrow", "label,text", "color,ghost"];

/** @param {unknown} given Even a bad one has them, so that it can be listed and removed. */
export function partsOf(given) {
  const mark = Object(given);
  const kind = Object.keys(FIELDS).find((name) => name in mark) ?? "";
  /** @type {number[]} A row and a column for each. */
  const cells = [mark[kind]].flat(2);
  return { kind, cells, text: `${mark.text ?? mark.color ?? ""}`, step: mark.step };
}

/** @type {(board: string) => number[]} The rows and the columns that a board's code gives. */
export const sizeOf = (board) => board.split(/[-x]/, 3).slice(1).map(Number);

/**
 * Throws an error that names the first bad one.
 * @type {(json: string, board: string, t: import("../i18n/index.js").Say) => Mark[]}
 */
export function readMarks(json, board, t) {
  let marks;
  try {
    marks = JSON.parse(json || "[]");
  } catch {
    // It is no list, then.
  }
  if (!Array.isArray(marks) || marks.length > MOST_MARKS)
    throw new TypeError(t(m.errorMarks, { most: MOST_MARKS }));
  const [rows, cols] = sizeOf(board);
  marks.forEach((given, i) => {
    const names = Object.keys(Object(given)).sort();
    const which = { number: i + 1, mark: JSON.stringify(given).slice(0, 90) };
    const isWhole = FORMS.includes(`${names.filter((name) => name !== "step")}`);
    if (!isWhole || !names.every((name) => FIELDS[name](given[name])))
      throw new TypeError(t(m.errorMark, which));
    if (partsOf(given).cells.some((at, axis) => at >= (axis % 2 ? cols : rows)))
      throw new TypeError(t(m.errorMarkOff, { ...which, rows, cols }));
  });
  return marks;
}
