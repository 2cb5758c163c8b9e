// A clear sheet over the player's canvas that turns the pointer and the keys into edits.

import { h } from "../../dom.js";
import { STRINGS } from "../../element/strings.js";
import { currentRows } from "../boards.js";
import { state } from "../state.js";
import { tr } from "../ui.js";
import { cellsBetween, isInner, isPiece, move, put, symbolAt } from "./edits.js";
import { apply, beginStroke } from "./history.js";

/** @import { Cell } from "../../types" */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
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

export class Pad {
  /** The symbol that a press puts down, or "" to drag pieces and toggle walls. */
  tool = "";
  #cursor = h("div", { class: "cursor" });
  #voice = h("span", { class: "unseen", role: "status" });
  root = h(
    "div",
    { class: "pad", role: "application", tabindex: 0, "aria-describedby": "draw-help" },
    this.#cursor,
    this.#voice,
  );

  /** @type {Cell} */
  #cell = { row: 1, col: 1 };
  /** @type {{ rows: string[], from: Cell } | undefined} The board as it was when a piece was picked up. */
  #held;
  /** The symbol being painted, if any. */
  #brush = "";
  /** A finger that may yet turn out to be scrolling the page has painted nothing so far. */
  #isTentative = false;

  constructor() {
    const { root } = this;
    root.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !event.isPrimary) return;
      root.setPointerCapture(event.pointerId);
      this.#cell = this.#cellUnder(event);
      this.#press();
      this.#isTentative = event.pointerType === "touch" && !this.#held;
      if (!this.#isTentative) this.#dragTo(this.#cell);
    });
    root.addEventListener("pointermove", (event) => {
      const cell = this.#cellUnder(event);
      const hasMoved = cell.row !== this.#cell.row || cell.col !== this.#cell.col;
      const isScroll = this.#isTentative && cell.col === this.#cell.col && !root.matches(".painting");
      if (event.isPrimary && hasMoved && !isScroll) this.#dragTo(cell);
    });
    root.addEventListener("pointerup", () => {
      if (this.#isTentative) this.#dragTo(this.#cell);
      this.#release();
    });
    root.addEventListener("pointercancel", () => this.#release());
    root.addEventListener("blur", () => this.#release());
    // A finger on a piece drags it in any direction; elsewhere it may scroll.
    root.addEventListener("touchstart", (event) => this.#held && event.preventDefault(), { passive: false });
    root.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** @param {PointerEvent} event */
  #cellUnder({ clientX, clientY }) {
    const box = this.root.getBoundingClientRect();
    const rows = currentRows();
    const along = (/** @type {number} */ part, /** @type {number} */ count) =>
      Math.max(0, Math.min(Math.floor(part * count), count - 1));
    return {
      row: along((clientY - box.top) / box.height, rows.length),
      col: along((clientX - box.left) / box.width, rows[0].length),
    };
  }

  #press() {
    const rows = currentRows();
    const symbol = symbolAt(rows, this.#cell);
    beginStroke();
    this.#release();
    if (isPiece(symbol) && this.tool !== ".") this.#held = { rows, from: this.#cell };
    else if (isPiece(this.tool)) this.#addPiece(rows);
    else this.#brush = this.tool || (symbol === "#" && isInner(rows, this.#cell) ? "." : "#");
  }

  /** @param {string[]} rows */
  #addPiece(rows) {
    const added = put(rows, this.#cell, this.tool);
    if (isInner(rows, this.#cell) && apply(added)) this.#held = { rows: added, from: this.#cell };
  }

  /** @param {Cell} cell */
  #dragTo(cell) {
    let rows = currentRows();
    if (this.#held && isInner(rows, cell)) {
      apply(move(this.#held.rows, this.#held.from, cell));
    } else if (this.#brush) {
      // Only the eraser touches pieces.
      const canPaint = (/** @type {Cell} */ at) =>
        isInner(rows, at) && (this.tool === "." || !isPiece(symbolAt(rows, at)));
      for (const at of cellsBetween(this.#cell, cell).filter(canPaint)) rows = put(rows, at, this.#brush);
      apply(rows);
    }
    this.#isTentative = false;
    this.#cell = cell;
    this.showCursor();
  }

  #release() {
    [this.#held, this.#brush, this.#isTentative] = [undefined, "", false];
    this.showCursor();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [arrow, symbol] = [ARROWS[event.code], SYMBOL_KEYS[event.code]];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const cell = { row: this.#cell.row + arrow[0], col: this.#cell.col + arrow[1] };
      if (isInner(currentRows(), cell)) this.#dragTo(cell);
    } else if (symbol) {
      this.#release();
      beginStroke();
      if (isInner(currentRows(), this.#cell)) apply(put(currentRows(), this.#cell, symbol));
    } else if (event.code === "Space" || event.code === "Enter") {
      this.#pressKey();
    } else {
      return;
    }
    event.preventDefault();
    this.showCursor();
    const t = STRINGS[state.lang];
    const place = t.at(t.pieces[symbolAt(currentRows(), this.#cell)], this.#cell.row + 1, this.#cell.col + 1);
    this.#voice.textContent = place + (this.#held ? tr(" Carrying it.", " 옮기는 중.") : "");
  }

  /** Picks a piece up or puts it down, or else acts as a click. */
  #pressKey() {
    if (this.#held) return this.#release();
    const wasPiece = isPiece(symbolAt(currentRows(), this.#cell));
    this.#press();
    this.#dragTo(this.#cell);
    if (!wasPiece || !this.#held) this.#release();
  }

  /** Lets go of anything held, after the board has been changed from elsewhere. */
  reset() {
    const rows = currentRows();
    this.#cell = {
      row: Math.max(1, Math.min(this.#cell.row, rows.length - 2)),
      col: Math.max(1, Math.min(this.#cell.col, rows[0].length - 2)),
    };
    this.#release();
  }

  showCursor() {
    const rows = currentRows();
    const [width, height] = [100 / rows[0].length, 100 / rows.length];
    const { row, col } = this.#cell;
    Object.assign(this.#cursor.style, {
      left: `${col * width}%`,
      top: `${row * height}%`,
      width: `${width}%`,
      height: `${height}%`,
    });
    this.#cursor.classList.toggle("holding", Boolean(this.#held));
  }
}
