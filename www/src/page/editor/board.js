// The chosen board, as the editor reads and changes it.

import * as m from "#messages";
import { BoardError } from "../../engine/errors.js";
import { editBoard } from "../actions.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";

/** Undefined while the board has an error. There is then nothing to draw on. */
export const chosenRows = () => ("board" in state.chosen ? state.chosen.board.rows : undefined);

/**
 * Makes `rows` the board, unless they aren't a valid one. Returns whether they are.
 * @param {string[]} rows
 * @param {unknown} stroke edits that share one are undone together
 */
export function apply(rows, stroke) {
  const { index } = state;
  try {
    if (rows.join() !== chosenRows()?.join()) editBoard(rows, stroke);
  } catch (error) {
    if (!(error instanceof BoardError)) throw error;
    toast(error.code === "no-red" || error.code === "no-hole" ? t(m.drawLastPiece) : error.message);
    return false;
  }
  if (state.index !== index) toast(t(m.drawCopied));
  return true;
}
