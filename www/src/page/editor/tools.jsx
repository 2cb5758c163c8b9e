// The Draw mode's tools.

import { useState } from "preact/hooks";
import * as m from "#messages";
import { openBlankBoard } from "../actions.js";
import { Button, Check, Segments } from "../controls.jsx";
import { state } from "../state.js";
import { UndoButtons } from "../text/undo-buttons.jsx";
import { t, translated } from "../ui.js";
import { useFullScreen } from "./full-screen.js";
import { SizeFields } from "./size.jsx";

/** @typedef {ReturnType<typeof useDrawing>} Drawing */

/** By the symbol that each puts down. */
const TOOLS = {
  "": m.drawMove,
  "#": m.cellWall,
  R: m.cellRed,
  B: m.cellBlue,
  O: m.cellHole,
  ".": m.drawErase,
};

/** What the tools and the pad share. `box` is where the player has drawn the board. */
export function useDrawing() {
  const [tool, chooseTool] = useState("");
  const [isAdding, setAdding] = useState(false);
  const [box, place] = useState({ left: 0, top: 0, width: 0, height: 0 });
  return { tool, chooseTool, isAdding, setAdding, box, place };
}

/** @param {Drawing} props */
export function DrawingTools({ tool, chooseTool, isAdding, setAdding }) {
  useFullScreen();
  const isEmpty = state.doc.text.trim() === "";
  const canDraw = Boolean(state.board) || isEmpty;
  /** @param {string} chosen */
  function choose(chosen) {
    if (isEmpty) openBlankBoard();
    chooseTool(chosen);
  }
  return (
    <div id="tools" class="tools" hidden={state.mode !== "draw"} data-heir="text">
      <Segments
        label={t(m.drawTool)}
        choices={translated(TOOLS)}
        value={tool}
        isDisabled={!canDraw}
        onChange={choose}
      />
      <Check label={t(m.drawAdd)} checked={isAdding} onChange={setAdding} />
      <div class="actions">
        <SizeFields />
        <Button onClick={openBlankBoard}>{t(m.drawBlank)}</Button>
      </div>
      <UndoButtons undoLabel={t(m.undo)} redoLabel={t(m.redo)} />
      <p id="draw-help">{t(canDraw ? m.drawHelp : m.pageMendFirst)}</p>
    </div>
  );
}
