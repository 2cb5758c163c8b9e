// Turning the pointer and the keys on the pad into edits.

import * as m from "#messages";
import { describeCell } from "../../i18n/names.js";
import {
  cellsBetween,
  isInner,
  isLastOfItsKind,
  isPiece,
  move,
  nearest,
  put,
  symbolAt,
} from "../../shared/edits.js";
import { cellAfter, cellUnder, isSameCell, sizeOfRows } from "../../shared/pad.js";
import { rewind } from "../actions.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { apply, chosenRows } from "./board.js";

/** @import { Cell } from "../../api/types.js" */

/** @type {Record<string, string | undefined>} */
const SYMBOL_KEYS = {
  KeyR: "R",
  KeyB: "B",
  KeyO: "O",
  KeyW: "#",
  Digit3: "#",
  Period: ".",
  Delete: ".",
  Backspace: ".",
};

export class Gestures {
  /** The symbol that a press puts down, or "" to drag pieces and toggle walls. */
  tool = "";
  /** Whether putting down a piece adds one, and doesn't move the one that is there. */
  isAdding = false;
  #root;
  #onCursor;
  #speak;
  /** The pad is hidden while the board has an error, so these are always the chosen board's. */
  #rows = ["###", "#.#", "###"];
  /** @type {Cell} */
  #cell = { row: 1, col: 1 };
  /** The board as it was when this stroke began. */
  #stroke = { before: this.#rows };
  /** @type {{ rows: string[], from: Cell } | undefined} The board as it was when a piece was picked up. */
  #held;
  /** The symbol being painted, if any. */
  #brush = "";
  /** A finger that may yet turn out to be scrolling the page has done nothing so far. */
  #isTentative = false;

  /**
   * @param {HTMLElement} root
   * @param {(cursor: Cell & { isHolding: boolean }) => void} onCursor
   * @param {(words: string) => void} speak tells a screen reader where the cursor is
   */
  constructor(root, onCursor, speak) {
    this.#root = root;
    this.#onCursor = onCursor;
    this.#speak = speak;
    root.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      rewindIfPlayed();
      // A size that was typed takes effect as its field loses the focus, and the cells then move.
      const before = this.#rows;
      root.focus({ preventScroll: true });
      if (this.#rows !== before) return;
      root.setPointerCapture(event.pointerId);
      this.#cell = this.#cellUnder(event);
      this.#isTentative = event.pointerType === "touch" && !isPiece(symbolAt(this.#rows, this.#cell));
      if (!this.#isTentative) this.#press();
    });
    root.addEventListener("pointermove", (event) => {
      const cell = this.#cellUnder(event);
      const isScroll = this.#isTentative && cell.col === this.#cell.col && !root.matches(".painting");
      if (!event.isPrimary || isSameCell(cell, this.#cell) || isScroll) return;
      if (this.#isTentative) this.#press();
      this.#dragTo(cell);
    });
    root.addEventListener("pointerup", () => {
      if (this.#isTentative) this.#press();
      this.#release();
    });
    root.addEventListener("pointercancel", () => this.#release());
    // A finger on a piece drags it in any direction; elsewhere it may scroll.
    root.addEventListener("touchstart", (event) => this.#held && event.preventDefault(), { passive: false });
    root.addEventListener("blur", () => this.#release());
    root.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /**
   * Takes in a change of the chosen board. One from elsewhere ends the stroke.
   * @param {boolean} isOwn
   */
  follow(isOwn) {
    const rows = chosenRows() ?? this.#rows;
    const isResized = rows.length !== this.#rows.length || rows[0].length !== this.#rows[0].length;
    this.#rows = rows;
    if (isOwn && !isResized) return;
    const inside = (/** @type {number} */ at, /** @type {number} */ side) =>
      Math.max(1, Math.min(at, side - 2));
    this.#cell = { row: inside(this.#cell.row, rows.length), col: inside(this.#cell.col, rows[0].length) };
    this.#release();
  }

  /** @param {PointerEvent} event */
  #cellUnder(event) {
    return cellUnder(event, this.#root, sizeOfRows(this.#rows));
  }

  #beginStroke() {
    this.#release();
    this.#stroke = { before: this.#rows };
  }

  #press() {
    const symbol = symbolAt(this.#rows, this.#cell);
    this.#beginStroke();
    if (isPiece(symbol) && this.tool !== ".") this.#held = { rows: this.#rows, from: this.#cell };
    else if (isPiece(this.tool)) this.#putPiece(this.tool, this.isAdding);
    else this.#brush = this.tool || (symbol === "#" && isInner(this.#rows, this.#cell) ? "." : "#");
    this.#dragTo(this.#cell);
  }

  /** @type {(piece: string, isAdding: boolean) => void} */
  #putPiece(piece, isAdding) {
    const [rows, cell] = [this.#rows, this.#cell];
    const from = !isAdding && nearest(rows, piece, cell);
    if (!isInner(rows, cell)) return;
    if (from) this.#held = { rows, from };
    else if (apply(put(rows, cell, piece), this.#stroke)) this.#held = { rows: this.#rows, from: cell };
  }

  /** @param {Cell} cell */
  #dragTo(cell) {
    if (this.#held && isInner(this.#rows, cell))
      apply(move(this.#held.rows, this.#held.from, cell), this.#stroke);
    else if (this.#brush) this.#paint(cellsBetween(this.#cell, cell));
    this.#cell = cell;
    this.#showCursor();
  }

  /**
   * Only the eraser touches pieces, and it passes over one that the board can't do without.
   * @param {Cell[]} cells
   */
  #paint(cells) {
    let rows = this.#rows;
    for (const cell of cells.filter((cell) => isInner(rows, cell))) {
      if (isPiece(symbolAt(rows, cell)) && this.tool !== ".") continue;
      if (isLastOfItsKind(rows, cell)) toast(t(m.drawLastPiece));
      else rows = put(rows, cell, this.#brush);
    }
    apply(rows, this.#stroke);
  }

  #release() {
    [this.#held, this.#brush, this.#isTentative] = [undefined, "", false];
    this.#showCursor();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { code } = event;
    const next = cellAfter(this.#cell, event);
    const symbol = SYMBOL_KEYS[code];
    const isOurs =
      next || symbol || code === "Space" || code === "Enter" || (code === "Escape" && this.#held);
    if (!isOurs || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    rewindIfPlayed();
    if (next) {
      if (isInner(this.#rows, next)) this.#dragTo(next);
    } else if (symbol) {
      this.#type(symbol, event.shiftKey || this.isAdding);
    } else if (code === "Escape") {
      this.#cell = this.#held?.from ?? this.#cell;
      apply(this.#stroke.before, this.#stroke);
      this.#release();
    } else if (!event.repeat) {
      this.#pressKey();
    }
    const place = describeCell(t, symbolAt(this.#rows, this.#cell), this.#cell.row, this.#cell.col);
    this.#speak(this.#held ? t(m.drawCarrying, { place }) : place);
  }

  /** @type {(symbol: string, isAdding: boolean) => void} */
  #type(symbol, isAdding) {
    this.#beginStroke();
    if (isPiece(symbol)) this.#putPiece(symbol, isAdding);
    else if (isInner(this.#rows, this.#cell)) apply(put(this.#rows, this.#cell, symbol), this.#stroke);
    this.#dragTo(this.#cell);
    this.#release();
  }

  /** Picks a piece up or puts it down, or else acts as a click. */
  #pressKey() {
    if (this.#held) return this.#release();
    const wasPiece = isPiece(symbolAt(this.#rows, this.#cell));
    this.#press();
    if (!wasPiece || !this.#held) this.#release();
  }

  #showCursor() {
    this.#onCursor({ ...this.#cell, isHolding: Boolean(this.#held) });
  }
}

/** Edits are to the starting position, so the picture must show it. */
function rewindIfPlayed() {
  if (Number(state.work.view.step) > 0) rewind();
}
