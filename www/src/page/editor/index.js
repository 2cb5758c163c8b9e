// The Draw mode: its tools, and the pad that lies over the board.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { openBlankBoard } from "../actions.js";
import { player } from "../player/index.js";
import { state, watch } from "../state.js";
import { button, find, handingFocus, labelled, setEnabled, t } from "../ui.js";
import { undoButtons } from "../undo-buttons.js";
import { startFullScreen } from "./full-screen.js";
import { Pad } from "./pad.js";
import { sizeFields } from "./size.js";

/** Each with the symbol that it puts down. */
const TOOLS = /** @type {const} */ ([
  ["", m.drawMove],
  ["#", m.cellWall],
  ["R", m.cellRed],
  ["B", m.cellBlue],
  ["O", m.cellHole],
  [".", m.drawErase],
]);

const isEmpty = () => state.doc.text.trim() === "";

export function startEditor() {
  startFullScreen();
  const tools = find("div", "tools");
  const pad = new Pad();
  find("div", "screen").prepend(labelled(pad.root, m.drawPad, "aria-label"));
  player.addEventListener("boardlayout", ({ detail }) => {
    for (const [side, pixels] of Object.entries(detail)) pad.root.style.setProperty(side, `${pixels}px`);
  });

  const buttons = TOOLS.map(([tool, name]) =>
    labelled(
      button("", () => {
        if (isEmpty()) openBlankBoard();
        choose(tool);
      }),
      name,
    ),
  );
  /** @param {string} tool */
  function choose(tool) {
    pad.tool = tool;
    pad.root.classList.toggle("painting", tool === "#" || tool === ".");
    for (const [i, [symbol]] of TOOLS.entries())
      buttons[i].setAttribute("aria-pressed", `${symbol === tool}`);
  }
  choose("");

  const adding = h("input", {
    type: "checkbox",
    onchange: () => {
      pad.isAdding = adding.checked;
    },
  });
  const help = h("p", { id: "draw-help" });
  tools.append(
    labelled(h("div", { class: "segments", role: "group" }, ...buttons), m.drawTool, "aria-label"),
    h("label", { class: "check" }, adding, labelled(h("span"), m.drawAdd)),
    h("div", { class: "actions" }, ...sizeFields(), labelled(button("", openBlankBoard), m.drawBlank)),
    undoButtons(m.undo, m.redo),
    help,
  );
  watch(
    ({ board, lang }) => [Boolean(board), isEmpty(), lang],
    () => {
      const canDraw = Boolean(state.board) || isEmpty();
      setText(help, t(canDraw ? m.drawHelp : m.pageMendFirst));
      for (const control of buttons) setEnabled(control, canDraw);
    },
  );

  watch(
    ({ mode, board }) => [mode, board],
    (trigger) => {
      const isEntered = tools.hidden && state.mode === "draw";
      handingFocus(find("section", "theatre"), find("textarea", "text"), () => {
        tools.hidden = state.mode !== "draw";
        pad.root.hidden = tools.hidden || !state.board;
      });
      pad.follow(trigger === "drawing");
      if (isEntered && trigger === "choice") pad.root.focus({ preventScroll: true });
    },
  );
}
