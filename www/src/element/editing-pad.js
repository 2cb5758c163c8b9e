// A clear sheet over a board. On it a reader drags a piece or toggles a wall, by pointer or by keys.

import * as m from "#messages";
import { describeCell } from "../i18n/names.js";
import { h, setText } from "../shared/dom.js";
import { isInner, isPiece, move, put, symbolAt } from "../shared/edits.js";
import { cellAfter, cellStyle, cellUnder, isSameCell, sizeOfRows } from "../shared/pad.js";

/** @import { Cell } from "../api/types.js" */

/**
 * @param {import("../i18n/index.js").Say} t
 * @param {string[]} original
 * @param {(rows: string[]) => void} onChange it is to call `show`
 */
export function editingPad(t, original, onChange) {
  const size = sizeOfRows(original);
  let rows = original;
  let cell = { row: 1, col: 1 };
  /** @type {{ rows: string[], from: Cell } | undefined} The board as it was when a piece was picked up. */
  let held;
  const cursor = h("i");
  const speech = h("span", { class: "unseen", "aria-live": "polite" });
  const root = h(
    "div",
    { class: "pad", role: "application", tabindex: 0, "aria-label": t(m.editPad) },
    cursor,
    speech,
  );

  function showCursor() {
    cursor.className = held ? "holding" : "";
    Object.assign(cursor.style, cellStyle(cell, size));
  }
  /** @param {Cell} to */
  function goTo(to) {
    if (!isInner(rows, to) || isSameCell(to, cell)) return;
    cell = to;
    if (held) onChange(move(held.rows, held.from, to));
    showCursor();
  }
  function pickUp() {
    held = isPiece(symbolAt(rows, cell)) ? { rows, from: cell } : undefined;
    showCursor();
  }
  /** Puts a piece down, or else toggles a wall. */
  function finish() {
    const symbol = symbolAt(rows, cell);
    if (!isPiece(symbol)) onChange(put(rows, cell, symbol === "#" ? "." : "#"));
    held = undefined;
    showCursor();
  }

  let isPressed = false;
  root.addEventListener("pointerdown", (event) => {
    isPressed = event.button === 0 && isInner(rows, cellUnder(event, root, size));
    if (!isPressed) return;
    root.setPointerCapture(event.pointerId);
    held = undefined;
    goTo(cellUnder(event, root, size));
    pickUp();
  });
  root.addEventListener("pointermove", (event) => isPressed && held && goTo(cellUnder(event, root, size)));
  root.addEventListener("pointerup", () => isPressed && finish());
  root.addEventListener("lostpointercapture", () => {
    isPressed = false;
    held = undefined;
    showCursor();
  });
  // A finger on a piece drags it in any direction; elsewhere it may scroll.
  root.addEventListener("touchstart", (event) => held && event.preventDefault(), { passive: false });
  root.addEventListener("keydown", (event) => {
    const next = cellAfter(cell, event);
    if (next) goTo(next);
    else if (!["Space", "Enter"].includes(event.code)) return;
    else if (!held && isPiece(symbolAt(rows, cell))) pickUp();
    else finish();
    event.preventDefault();
    event.stopPropagation();
    setText(speech, describeCell(t, symbolAt(rows, cell), cell.row, cell.col));
  });
  showCursor();

  return {
    root,
    /** @param {string[]} changed */
    show(changed) {
      rows = changed;
    },
    /** @param {{ left: number, top: number, width: number, height: number }} box in CSS pixels */
    place(box) {
      for (const [name, pixels] of Object.entries(box)) root.style.setProperty(name, `${pixels}px`);
    },
  };
}
