// editable: the reader changes the board, and its answer and its figure follow.

import * as m from "#messages";
import { textOfRows } from "../../engine/text.js";
import { h } from "../../shared/dom.js";
import cardless from "../cardless.inline.css";
import { editingPad } from "../editing-pad.js";
import { hasHeightFromPage } from "../height.js";
import styles from "../nested.inline.css";
import { nestedPlayer, passOnTheme } from "../nested.js";
import picture from "./picture.js";

/** @type {import("../view.js").View} */
export default { show, styles: [cardless, styles], defaultBoard: picture.defaultBoard };

/** @param {import("../context.js").Context} context */
function show(context) {
  const { options, t } = context;
  const figure = context.engine.drawMoves(context.board, {});
  const original = figure.caption(0, 0).rows;
  figure.free();

  const isWatch = (options.mode ?? "watch") === "watch";
  const own = { editable: undefined, boards: undefined, board: context.board };
  // Any other view may not show the starting position, so it gets a plain board above it.
  const view = nestedPlayer(context, { ...own, ...(isWatch && { words: "all" }) });
  const { lang, theme, problem, playground } = options;
  const start = isWatch
    ? view
    : h("marble-escape", { board: context.board, lang, theme, problem, playground });
  if (!isWatch) start.setAttribute("controls", "none");
  if (!isWatch) view.seek(Number(options.step ?? Infinity));
  const players = isWatch ? [view] : [start, view];

  const reset = h(
    "button",
    { type: "button", disabled: true, onclick: () => change(original) },
    t(m.editReset),
  );
  const pad = editingPad(t, original, change);
  /** @param {string[]} rows */
  function change(rows) {
    pad.show(rows);
    reset.disabled = `${rows}` === `${original}`;
    for (const player of players) {
      // What the author said of their board may not hold of this one.
      player.replaceChildren();
      for (const name of ["moves", "marks", "loop", "autoplay"]) player.removeAttribute(name);
      player.setAttribute("board", textOfRows(rows));
      player.seek(player === start ? 0 : Infinity);
    }
  }
  // A board of the reader's own that can't be drawn is no mistake of the author's.
  view.addEventListener("boarderror", (event) => reset.disabled || event.stopPropagation());
  start.addEventListener("boardlayout", ({ detail }) => pad.place(detail));
  pad.root.addEventListener("pointerdown", () => start.seek(0));
  passOnTheme(context, players);

  const invitation = h("p", { class: "invitation" }, t(m.editInvitation), reset);
  const parts = [invitation, h("div", { class: "drawing" }, start, pad.root), players.slice(1)];
  context.show(
    h("div", { class: `nested${hasHeightFromPage(context.host) ? " fitted" : ""}` }, parts.flat()),
  );
}
