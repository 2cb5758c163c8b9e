// A clear sheet over the player's board, with a cursor on one of its cells.

import { useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { cellStyle, sizeOfRows } from "../../shared/pad.js";
import { useChange } from "../render.js";
import { state } from "../state.js";
import { t } from "../ui.js";
import { chosenRows } from "./board.js";
import { Gestures } from "./gestures.js";

/** @param {import("./tools.jsx").Drawing} props */
export function Pad({ tool, isAdding, box }) {
  const { mode, board, trigger } = state;
  const root = useRef(/** @type {HTMLDivElement | null} */ (null));
  const gestures = useRef(/** @type {Gestures | null} */ (null));
  const [cursor, setCursor] = useState({ row: 1, col: 1, isHolding: false });
  const [spoken, speak] = useState("");
  useChange([], () => {
    if (root.current) gestures.current = new Gestures(root.current, setCursor, speak);
  });
  useChange([tool, isAdding], () => Object.assign(gestures.current ?? {}, { tool, isAdding }));
  useChange([mode, board], () => gestures.current?.follow(trigger === "drawing"));
  useChange(
    [mode],
    () => mode === "draw" && trigger === "choice" && root.current?.focus({ preventScroll: true }),
  );

  const size = sizeOfRows(chosenRows() ?? [""]);
  const place = Object.fromEntries(Object.entries(box).map(([side, pixels]) => [side, `${pixels}px`]));
  return (
    <div
      ref={root}
      class={tool === "#" || tool === "." ? "pad painting" : "pad"}
      style={{ ...place, "--rows": size.rows, "--cols": size.cols }}
      hidden={mode !== "draw" || !board}
      role="application"
      tabIndex={0}
      aria-label={t(m.drawPad)}
      aria-describedby="draw-help"
    >
      <div class={cursor.isHolding ? "cursor holding" : "cursor"} style={cellStyle(cursor, size)} />
      <span class="unseen" role="status">
        {spoken}
      </span>
    </div>
  );
}
