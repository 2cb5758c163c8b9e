// Applying edits, and undoing them.

import { currentRows, findBoards, judgeInput, read, replaceBoard } from "../boards.js";
import { state, update, watch } from "../state.js";
import { toast, tr } from "../ui.js";

/** @typedef {{ text: string, index: number }} Snapshot */

const DEEPEST = 300;

/** @type {Snapshot[]} */
export const undos = [];
/** @type {Snapshot[]} */
export const redos = [];
let isStrokeSaved = false;

const snapshot = () => ({ text: state.text, index: state.index });

// Undoing past a change made elsewhere would throw that change away.
watch(["text"], (cause) => {
  if (cause !== "drawing") undos.length = redos.length = 0;
});

/** The edits from here to the next call are undone together. */
export function beginStroke() {
  isStrokeSaved = false;
}

/**
 * Makes `rows` the board, unless they aren't a valid one. Returns whether they are.
 * @param {string[]} rows
 */
export function apply(rows) {
  if (rows.join() === currentRows().join()) return true;
  if (state.entries.length > 1 && state.entries[state.index].error) {
    // The picture is of another board, which mustn't be written over this one.
    toast(
      tr(
        "Mend this board's text first, or choose another board.",
        "이 보드의 오류를 먼저 고치거나 다른 보드를 고르세요.",
      ),
    );
    return false;
  }
  const [{ error }] = findBoards(judgeInput(rows));
  if (error) {
    const isLastPiece = error.code === "no-red" || error.code === "no-hole";
    const needed = tr(
      "A board needs a red marble and a hole. Drag this one instead.",
      "빨간 구슬과 구멍은 하나씩 있어야 합니다. 지우는 대신 끌어서 옮겨 보세요.",
    );
    toast(isLastPiece ? needed : error.message);
    return false;
  }
  if (!isStrokeSaved) {
    undos.push(snapshot());
    undos.splice(0, undos.length - DEEPEST);
    redos.length = 0;
    isStrokeSaved = true;
  }
  replaceBoard(rows, "drawing");
  return true;
}

/** @type {(from: Snapshot[], to: Snapshot[]) => void} */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(snapshot());
  beginStroke();
  update(read(next.text, next.index), "drawing");
}

export const undo = () => travel(undos, redos);
export const redo = () => travel(redos, undos);
