// The text box, and the buttons that go with it.

import * as m from "#messages";
import { judgeInput } from "../../engine/package.js";
import { pasteText, typeText } from "../actions.js";
import { revealPlayer } from "../player/index.js";
import { state, watch } from "../state.js";
import { copy, find, labelled, needsBoard, t, toast } from "../ui.js";
import { takeOverUndo, undoButtons } from "../undo-buttons.js";
import { startFiles } from "./files.js";
import { revealLine, startMessages } from "./messages.js";

/** Typing after a pause this long, in milliseconds, is undone on its own. */
const PAUSE = 1000;

export function startTextBox() {
  const box = find("textarea", "text");
  labelled(find("section", "desk"), m.pageInput, "aria-label");
  labelled(find("label", "text-label"), m.pagePaste);
  listenForEdits(box);
  takeOverUndo(box);
  find("div", "text-actions").append(undoButtons(m.pageUndo, m.pageRedo));

  watch(
    ({ reading, index }) => [reading, index],
    (trigger) => {
      const { reading, index, chosen } = state;
      if (box.value !== reading.text) replaceText(box, reading.text);
      // The wait lets the browser scroll to its caret first.
      const line = reading.firstLine(index);
      if (trigger !== "typing" && trigger !== "drawing") requestAnimationFrame(() => revealLine(box, line));
      if (trigger === "paste" || trigger === "typing") toast("");
      if (trigger !== "paste" || "error" in chosen) return;
      revealPlayer();
      if (!matchMedia("(width < 820px)").matches) return;
      // The keyboard would cover the answer, and the notes are now out of sight.
      box.blur();
      if (chosen.board.notes.length > 0) toast(chosen.board.notes[0].message);
    },
  );
  startMessages(box);
  startFiles();
  needsBoard(labelled(find("button", "copy"), m.pageCopyBoard), async () => {
    if (await copy(judgeInput(state.board))) toast(t(m.pageBoardCopied));
  });
}

/** @param {HTMLTextAreaElement} box */
function listenForEdits(box) {
  let start = 0;
  let run = { caret: -1, at: 0 };
  box.addEventListener("beforeinput", () => {
    start = box.selectionStart;
  });
  box.addEventListener("input", (event) => {
    if (box.value === state.reading.text) return;
    const { inputType = "" } = /** @type {InputEvent} */ (event);
    const end = box.selectionEnd;
    // Dropped text is left selected.
    if (inputType === "insertFromDrop") start = box.selectionStart;
    // A phone's keyboard types what is on the clipboard, all at once.
    const isPaste = inputType.startsWith("insertFrom") || (end - start > 8 && inputType === "insertText");
    if (isPaste) return pasteText(box.value, start, end);
    if (event.timeStamp - run.at > PAUSE || Math.abs(start - run.caret) > 1) run = { caret: 0, at: 0 };
    typeText(box.value, end, Object.assign(run, { caret: end, at: event.timeStamp }));
  });
}

/**
 * Leaves the caret at the end of what changed, as the browser's own undo would.
 * @type {(box: HTMLTextAreaElement, text: string) => void}
 */
function replaceText(box, text) {
  const { value, scrollTop } = box;
  let kept = 0;
  while (kept < Math.min(value.length, text.length) && value.at(-1 - kept) === text.at(-1 - kept)) kept++;
  box.value = text;
  if (document.activeElement === box) box.setSelectionRange(text.length - kept, text.length - kept);
  box.scrollTop = scrollTop;
}
