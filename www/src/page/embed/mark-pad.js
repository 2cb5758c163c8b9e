// A clear grid over one board of the preview. It turns clicks, drags and keys into cells.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { t } from "../ui.js";

/** @typedef {[row: number, col: number]} Cell */
/** @type {Record<string, Cell>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * @param {number[]} size the board's rows and columns
 * @param {{ pick: (cell: Cell) => void, drag: (from: Cell, to: Cell) => void, erase: (cell: Cell) => void }} actions
 */
export function markPad([rows, cols], { pick, drag, erase }) {
  const [cursor, anchor] = [h("i", { class: "cursor" }), h("i", { class: "anchor", hidden: true })];
  const spoken = h("span", { class: "unseen", "aria-live": "polite" });
  const root = h(
    "div",
    { class: "mark-pad", role: "application", tabindex: 0, "aria-label": t(m.marksPad) },
    anchor,
    cursor,
    spoken,
  );
  /** @type {Cell} */
  let at = [1, 1];
  /** @type {Cell | undefined} Where the pointer went down. */
  let pressed;

  /** @type {(box: HTMLElement, cell: Cell) => void} */
  const place = (box, [row, col]) => {
    const part = (/** @type {number} */ count, /** @type {number} */ of) => `${(100 * count) / of}%`;
    const [top, left, height, width] = [part(row, rows), part(col, cols), part(1, rows), part(1, cols)];
    Object.assign(box.style, { top, left, height, width });
  };
  /** @param {number[]} cell */
  function moveTo([row, col]) {
    at = [Math.min(Math.max(row, 0), rows - 1), Math.min(Math.max(col, 0), cols - 1)];
    place(cursor, at);
  }
  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    const { left, top, width, height } = root.getBoundingClientRect();
    moveTo([((clientY - top) / height) * rows, ((clientX - left) / width) * cols].map(Math.floor));
  }
  /** @param {Cell} [cell] where an arrow is to start */
  function hold(cell) {
    anchor.hidden = !cell;
    if (cell) place(anchor, cell);
  }

  root.onpointerdown = (event) => {
    if (event.button !== 0) return;
    root.setPointerCapture(event.pointerId);
    follow(event);
    pressed = at;
  };
  root.onpointermove = (event) => {
    follow(event);
    if (pressed && `${pressed}` !== `${at}`) hold(pressed);
  };
  root.onpointerup = () => {
    const from = pressed;
    pressed = undefined;
    if (from && `${from}` === `${at}`) pick(at);
    else if (from) drag(from, at);
  };
  // The page has begun to scroll.
  root.onpointercancel = () => {
    pressed = undefined;
    hold();
  };
  root.onkeydown = (event) => {
    const step = STEPS[event.key];
    if (step) {
      moveTo([at[0] + step[0], at[1] + step[1]]);
      setText(spoken, `(${at.join(", ")})`);
    } else if (event.key === "Enter" || event.key === " ") pick(at);
    else if (event.key === "Delete" || event.key === "Backspace") erase(at);
    else return;
    event.preventDefault();
  };
  moveTo(at);
  return { root, hold };
}
