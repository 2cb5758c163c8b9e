// A clear sheet over a board. On it a reader drags a piece or toggles a wall, by pointer or by keys.

import * as m from "#messages";
import { describeCell } from "../i18n/names.js";
import { h, setText } from "../shared/dom.js";
import { isInner, isPiece, move, put, symbolAt } from "../shared/edits.js";

/** @import { Cell } from "../api/types.js" */

/** @type {Record<string, Cell | undefined>} */
const ARROWS = {
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
};

/**
 * @param {import("../i18n/index.js").Say} t
 * @param {string[]} original
 * @param {(rows: string[]) => void} onChange it is to call `show`
 */
export function editingPad(t, original, onChange) {
  const height = original.length;
  const width = original[0].length;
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
    Object.assign(cursor.style, {
      left: `${(100 * cell.col) / width}%`,
      top: `${(100 * cell.row) / height}%`,
      width: `${100 / width}%`,
      height: `${100 / height}%`,
    });
  }
  /** @param {Cell} to */
  function goTo(to) {
    if (!isInner(rows, to) || (to.row === cell.row && to.col === cell.col)) return;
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
  /** @param {MouseEvent} event */
  function cellUnder({ clientX, clientY }) {
    const box = root.getBoundingClientRect();
    return {
      row: Math.floor(((clientY - box.top) / box.height) * height),
      col: Math.floor(((clientX - box.left) / box.width) * width),
    };
  }

  let isPressed = false;
  root.addEventListener("pointerdown", (event) => {
    isPressed = event.button === 0 && isInner(rows, cellUnder(event));
    if (!isPressed) return;
    root.setPointerCapture(event.pointerId);
    held = undefined;
    goTo(cellUnder(event));
    pickUp();
  });
  root.addEventListener("pointermove", (event) => isPressed && held && goTo(cellUnder(event)));
  root.addEventListener("pointerup", () => isPressed && finish());
  root.addEventListener("lostpointercapture", () => {
    isPressed = false;
    held = undefined;
    showCursor();
  });
  // A finger on a piece drags it in any direction; elsewhere it may scroll.
  root.addEventListener("touchstart", (event) => held && event.preventDefault(), { passive: false });
  root.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.code];
    if (arrow) goTo({ row: cell.row + arrow.row, col: cell.col + arrow.col });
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
