// From what happens in the text box to the page's actions.

import { pasteText, typeText } from "../actions.js";
import { state } from "../state.js";

/** Typing after a pause this long, in milliseconds, is undone on its own. */
const PAUSE = 1000;
/** A phone's keyboard types what is on the clipboard all at once. No key types more characters than this. */
const LONGEST_KEY = 8;

/** @type {(excerpt: import("./excerpt.js").Excerpt, onPaste: (text: string) => void) => void} */
export function listenForEdits(excerpt, onPaste) {
  const { box } = excerpt;
  let start = 0;
  let run = { caret: -1, at: 0 };
  // Left to the browser, all of a long text would go into the box.
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n");
    if (!pasted) return;
    event.preventDefault();
    onPaste(pasted);
    const [from, to] = excerpt.selection;
    const before = state.doc.text.slice(0, from);
    const after = state.doc.text.slice(to);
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
    const isPaste =
      inputType.startsWith("insertFrom") || (end - start > LONGEST_KEY && inputType === "insertText");
    if (isPaste) return pasteText(text, start, end);
    if (event.timeStamp - run.at > PAUSE || Math.abs(start - run.caret) > 1) run = { caret: 0, at: 0 };
    typeText(text, end, Object.assign(run, { caret: end, at: event.timeStamp }));
  });
}
