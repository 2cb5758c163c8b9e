// The buttons and the keys for the page's one undo history.

import * as m from "#messages";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { redo, undo, wayBack } from "./actions.js";
import { state, watch } from "./state.js";
import { labelled, setEnabled, t, toast } from "./ui.js";

/** @param {m.Message[]} names for undo, then for redo */
export function undoButtons(...names) {
  const [back, forward] = [undo, redo].map((onclick, i) =>
    labelled(
      labelled(h("button", { type: "button", onclick }, icon("undo")), names[i], "title"),
      names[i],
      "aria-label",
    ),
  );
  watch(
    ({ undoHistory }) => [undoHistory],
    () => {
      setEnabled(back, state.undoHistory.undos.length > 0);
      setEnabled(forward, state.undoHistory.redos.length > 0);
    },
  );
  return h("div", { class: "actions undo" }, back, forward);
}

/**
 * The browser's own history of the text box knows nothing of what the page has written there.
 * @param {HTMLTextAreaElement} box
 */
export function takeOverUndo(box) {
  addEventListener("keydown", (event) => {
    const target = event.composedPath()[0];
    // The board's text is out of sight there, and the editor has its own history.
    if (state.mode === "judge") return;
    const hasOwnUndo =
      target !== box &&
      target instanceof Element &&
      target.matches("textarea, input:not([type=range], [type=checkbox], [data-applied]), dialog *");
    // A Korean keyboard gives no Latin letter, and a German one has Y and Z in each other's places.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
    if (hasOwnUndo || event.altKey || !(event.ctrlKey || event.metaKey) || !["Y", "Z"].includes(letter))
      return;
    event.preventDefault();
    if (letter === "Y" || event.shiftKey) return redo();
    const { board } = state;
    const action = wayBack(m.redo);
    undo();
    // Someone who is taking back tilts may not be looking at the text.
    if (state.mode === "play" && state.board !== board) toast(t(m.pageUndone), action);
  });
  box.addEventListener("beforeinput", (event) => {
    if (!event.inputType.startsWith("history")) return;
    event.preventDefault();
    // Undo in another field runs on into this one, once that field has none left.
    if (document.activeElement === box) (event.inputType === "historyUndo" ? undo : redo)();
  });
}
