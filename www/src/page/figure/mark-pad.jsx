// A clear grid over one board of a picture. It turns clicks, drags and keys into cells.

import { useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { t } from "../ui.js";

/** @typedef {[row: number, col: number]} Cell */
/** @type {Record<string, Cell>} */
const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/** @param {number} part */
const percent = (part) => `${100 * part}%`;

/**
 * @param {object} props
 * @param {import("../../engine/types.js").BoardBox} props.box
 * @param {number} props.rows
 * @param {number} props.cols
 * @param {Cell} [props.held] where an arrow is to start
 * @param {(cell: Cell) => void} props.onPick
 * @param {(from: Cell, to: Cell) => void} props.onDrag
 * @param {(cell: Cell) => void} props.onErase
 */
export function MarkPad({ box, rows, cols, held, onPick, onDrag, onErase }) {
  const [cursor, setCursor] = useState(/** @type {Cell} */ ([1, 1]));
  const pressed = useRef(/** @type {Cell | undefined} */ (undefined));
  /** @type {(row: number, col: number) => Cell} */
  const within = (row, col) => [Math.min(Math.max(row, 0), rows - 1), Math.min(Math.max(col, 0), cols - 1)];
  /** @param {Cell} cell */
  const place = ([row, col]) => ({
    top: percent(row / rows),
    left: percent(col / cols),
    height: percent(1 / rows),
    width: percent(1 / cols),
  });

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function follow({ clientX, clientY, currentTarget }) {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const cell = within(
      Math.floor(((clientY - top) / height) * rows),
      Math.floor(((clientX - left) / width) * cols),
    );
    setCursor(cell);
    return cell;
  }
  /** @param {PointerEvent & { currentTarget: Element }} event */
  function press(event) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pressed.current = follow(event);
  }
  /** @param {PointerEvent & { currentTarget: Element }} event */
  function release(event) {
    const from = pressed.current;
    const to = follow(event);
    pressed.current = undefined;
    if (from && `${from}` === `${to}`) onPick(to);
    else if (from) onDrag(from, to);
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const step = STEPS[event.key];
    if (step) setCursor(within(cursor[0] + step[0], cursor[1] + step[1]));
    else if (event.key === "Enter" || event.key === " ") onPick(cursor);
    else if (event.key === "Delete" || event.key === "Backspace") onErase(cursor);
    else return;
    event.preventDefault();
  }

  const anchor = held ?? pressed.current;
  return (
    <div
      class="mark-pad"
      style={{
        left: percent(box.left),
        top: percent(box.top),
        width: percent(box.width),
        height: percent(box.height),
      }}
      role="application"
      tabIndex={0}
      aria-label={t(m.marksPad)}
      onPointerDown={press}
      onPointerMove={follow}
      onPointerUp={release}
      // The page has begun to scroll.
      onPointerCancel={() => Object.assign(pressed, { current: undefined })}
      onKeyDown={onKey}
    >
      {anchor && <i class="anchor" style={place(anchor)} />}
      <i style={place(cursor)} />
      <span class="unseen" aria-live="polite">
        ({cursor.join(", ")})
      </span>
    </div>
  );
}
