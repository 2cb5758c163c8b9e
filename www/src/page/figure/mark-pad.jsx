// A clear grid over one board of a picture. It turns clicks, drags and keys into cells.

import { useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { cellAfter, cellStyle, cellUnder, clamped, isSameCell, percent } from "../../shared/pad.js";
import { t } from "../ui.js";

/** @typedef {[row: number, col: number]} Cell As a mark has it. */

/** @type {(cell: import("../../api/types.js").Cell) => Cell} */
const asPair = ({ row, col }) => [row, col];

/**
 * @param {object} props
 * @param {import("../../engine/types.js").BoardBox} props.box
 * @param {import("../../shared/pad.js").Size} props.size
 * @param {Cell} [props.held] where an arrow is to start
 * @param {(cell: Cell) => void} props.onPick
 * @param {(from: Cell, to: Cell) => void} props.onDrag
 * @param {(cell: Cell) => void} props.onErase
 */
export function MarkPad({ box, size, held, onPick, onDrag, onErase }) {
  const [cursor, setCursor] = useState({ row: 1, col: 1 });
  const pressed = useRef(/** @type {typeof cursor | undefined} */ (undefined));

  /** @param {PointerEvent & { currentTarget: Element }} event */
  function follow(event) {
    const cell = cellUnder(event, event.currentTarget, size);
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
    if (from && isSameCell(from, to)) onPick(asPair(to));
    else if (from) onDrag(asPair(from), asPair(to));
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const next = cellAfter(cursor, event);
    if (next) setCursor(clamped(next, size));
    else if (event.key === "Enter" || event.key === " ") onPick(asPair(cursor));
    else if (event.key === "Delete" || event.key === "Backspace") onErase(asPair(cursor));
    else return;
    event.preventDefault();
  }

  const anchor = held ? { row: held[0], col: held[1] } : pressed.current;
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
      {anchor && <i class="anchor" style={cellStyle(anchor, size)} />}
      <i style={cellStyle(cursor, size)} />
      <span class="unseen" aria-live="polite">
        ({cursor.row}, {cursor.col})
      </span>
    </div>
  );
}
