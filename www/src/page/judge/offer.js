// An offer to judge code that lands in the board's box.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { undo } from "../actions.js";
import { toolsOrToast } from "../scripts.js";
import { state, watch } from "../state.js";
import { button, find, labelled } from "../ui.js";
import { detectLanguage } from "./detect.js";

/** One sign of a language may be a post that quotes a line. */
const isProgram = (/** @type {string} */ text) => Boolean(detectLanguage(text, 2));

export function startOffer() {
  let [pasted, before] = ["", ""];
  // Before the box handles it. The rest of the text may be an earlier board.
  find("textarea", "text").addEventListener(
    "paste",
    (event) => {
      before = state.doc.text;
      pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n") ?? "";
    },
    { capture: true },
  );
  const program = () =>
    [pasted, state.doc.text].find((text) => isProgram(text) && state.doc.text.includes(text));

  async function accept() {
    const tools = await toolsOrToast();
    const source = program();
    if (!tools || !source) return;
    // The paste went to the wrong box, so the board that it spoilt comes back.
    if (state.undoHistory.undos.at(-1)?.text === before && source === pasted) undo();
    tools.judgeAtOnce(source);
  }
  const offer = () =>
    h(
      "div",
      { class: "offer" },
      labelled(h("p"), m.judgeLooksLikeCode),
      labelled(button("", accept, { class: "primary" }), m.judgeThisCode),
    );
  const [onScreen, underBox] = [offer(), offer()];
  find("div", "no-board").append(onScreen);
  find("div", "messages").after(underBox);
  watch(
    ({ doc, board }) => [doc, board],
    (trigger) => {
      const isOffered = program() !== undefined;
      // With no board, the offer takes the place of the complaint about that.
      [onScreen.hidden, underBox.hidden] = [!isOffered, !isOffered || !state.board];
      document.body.classList.toggle("offering", isOffered && !state.board);
      if (isOffered && trigger === "paste")
        requestAnimationFrame(() => (state.board ? underBox : onScreen).scrollIntoView({ block: "nearest" }));
    },
  );
}
