// The text box, and the buttons that go with it.

import * as m from "#messages";
import { pasteText, typeText } from "../actions.js";
import { revealPlayer } from "../player/index.js";
import { state, watch } from "../state.js";
import { find, labelled, toast } from "../ui.js";
import { takeOverUndo, undoButtons } from "../undo-buttons.js";
import { Excerpt } from "./excerpt.js";
import { startFiles } from "./files.js";
import { startMessages } from "./messages.js";

/** Typing after a pause this long, in milliseconds, is undone on its own. */
const PAUSE = 1000;

export function startTextBox() {
  const box = find("textarea", "text");
  labelled(find("section", "desk"), m.pageInput, "aria-label");
  labelled(find("label", "text-label"), m.pagePaste);
  const excerpt = new Excerpt(box);
  box.parentElement?.after(excerpt.notice);
  listenForEdits(excerpt);
  takeOverUndo(box);
  const history = find("div", "text-actions").appendChild(undoButtons(m.pageUndo, m.pageRedo));
  watch(
    ({ undoHistory }) => [undoHistory],
    () => {
      history.hidden = state.undoHistory.undos.length + state.undoHistory.redos.length === 0;
    },
  );

  watch(
    ({ doc, index }) => [doc, index],
    (trigger) => {
      const { doc, index, chosen } = state;
      const line = doc.firstLine(index) ?? 1;
      if (trigger !== "typing") excerpt.show(doc.text, line);
      // The wait lets the browser scroll to its caret first.
      if (trigger !== "typing" && trigger !== "drawing") requestAnimationFrame(() => excerpt.scrollTo(line));
      if (trigger === "paste" || trigger === "typing") toast("");
      if (trigger !== "paste" || "error" in chosen) return;
      revealPlayer();
      if (!matchMedia("(width < 820px)").matches) return;
      // The keyboard would cover the answer, and the notes are now out of sight.
      box.blur();
      if (chosen.board.notes.length > 0) toast(chosen.board.notes[0].message);
    },
  );
  startMessages(excerpt);
  startFiles();
}

/** @param {Excerpt} excerpt */
function listenForEdits(excerpt) {
  const { box } = excerpt;
  let start = 0;
  let run = { caret: -1, at: 0 };
  // Left to the browser, all of a long text would go into the box.
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
    if (!pasted) return;
    event.preventDefault();
    const [from, to] = excerpt.selection;
    const [before, after] = [state.doc.text.slice(0, from), state.doc.text.slice(to)];
    pasteText(before + pasted + after, from, from + pasted.length);
    const { text } = state.doc;
    const caret = text.length - (text.endsWith(after) ? after.length : 0);
    excerpt.select(caret, caret);
  });
  box.addEventListener("beforeinput", () => {
    [start] = excerpt.selection;
  });
  box.addEventListener("input", (event) => {
    const { text, selection } = excerpt;
    if (text === state.doc.text) return;
    const { inputType = "" } = /** @type {InputEvent} */ (event);
    const end = selection[1];
    // Dropped text is left selected.
    if (inputType === "insertFromDrop") [start] = selection;
    // A phone's keyboard types what is on the clipboard, all at once.
    const isPaste = inputType.startsWith("insertFrom") || (end - start > 8 && inputType === "insertText");
    if (isPaste) return pasteText(text, start, end);
    if (event.timeStamp - run.at > PAUSE || Math.abs(start - run.caret) > 1) run = { caret: 0, at: 0 };
    typeText(text, end, Object.assign(run, { caret: end, at: event.timeStamp }));
  });
}
