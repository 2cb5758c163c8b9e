// An author's marks: rings, arrows, labels and ghost marbles.

export const MOST_MARKS = 200;
export const LONGEST_LABEL = 40;

/** @param {unknown} given Even a bad one has them, so that it can be listed and removed. */
export function partsOf(given) {
  const mark = Object(given);
  const kind = ["ring", "arrow", "label", "ghost"].find((name) => name in mark) ?? "";
  /** @type {number[]} A row and a column for each. */
  const cells = [mark[kind]].flat(2);
  return { kind, cells, text: `${mark.text ?? mark.color ?? ""}`, step: mark.step };
}

/** @type {(board: string) => number[]} The rows and the columns that a board's code gives. */
export const sizeOf = (board) => board.split(/[-x]/, 3).slice(1).map(Number);
