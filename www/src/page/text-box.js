// The text box, and what the parser has to say about its contents.

import { h } from "../dom.js";
import { choose, findBoards, offsetOf, replaceBoard } from "./boards.js";
import { state, update, watch } from "./state.js";
import { button, find, tr } from "./ui.js";

export function startTextBox() {
  const box = find("textarea", "text");
  const marker = find("pre", "marker");

  box.addEventListener("input", (event) => {
    if (box.value === state.text) return;
    const entries = findBoards(box.value);
    // Follow the board that is being typed in, but start from the first after a paste over everything.
    const isEdit = Math.abs(box.value.length - state.text.length) <= 2;
    const line = box.value.slice(0, box.selectionStart).split("\n").length;
    const index = isEdit ? entries.findLastIndex(({ span }) => span && span[0][0] <= line) : 0;
    const isPaste = /** @type {InputEvent} */ (event).inputType?.startsWith("insertFrom");
    update(
      { text: box.value, entries, ...choose(entries, Math.max(index, 0)) },
      isPaste ? "choice" : "typing",
    );
    // On a phone the board is above the text, out of sight.
    const [{ board }, another] = state.entries;
    if (isPaste && board?.notes.length === 0 && !another)
      find("div", "screen").scrollIntoView({ block: "nearest" });
  });
  box.addEventListener("scroll", placeMarker);

  function placeMarker() {
    const line = state.entries[state.index].error?.line ?? 1;
    const top = (line - 1) * Number.parseFloat(getComputedStyle(box).lineHeight) - box.scrollTop;
    marker.style.translate = `${-box.scrollLeft}px ${top}px`;
  }

  /** @param {number} offset */
  function select(offset) {
    box.focus();
    box.setSelectionRange(offset, offset + 1);
    reveal(state.entries[state.index].error?.line);
  }

  /** @param {number | undefined} line */
  function reveal(line) {
    if (line) box.scrollTop = Math.max(line - 2, 0) * Number.parseFloat(getComputedStyle(box).lineHeight);
  }

  watch(["entries", "index"], (cause) => {
    const { text } = state;
    const { board, error, walled, span } = state.entries[state.index];
    if (box.value !== text) box.value = text;
    if (cause !== "typing") reveal(span?.[0][0]);
    box.setAttribute("aria-invalid", `${Boolean(error)}`);
    marker.replaceChildren();

    const actions = [];
    if (error?.line && error.column) {
      const offset = offsetOf(text, [error.line, error.column]);
      const before = text.slice(offsetOf(text, [error.line, 1]), offset);
      marker.append(before, h("mark", {}, text[offset]?.trim() || " "));
      placeMarker();
      actions.push(button(tr("Show me", "오류 위치로 이동"), () => select(offset)));
    }
    if (walled) actions.push(button(tr("Add the wall", "벽 두르기"), () => replaceBoard(walled, "choice")));

    const kept = tr(
      "The picture still shows the last good board.",
      "마지막으로 올바르게 입력된 보드를 표시하고 있습니다.",
    );
    const messages = error
      ? [
          h("p", { class: "bad" }, error.message),
          h("p", {}, kept),
          h("div", { class: "actions" }, ...actions),
        ]
      : (board?.notes ?? []).map((note) => h("p", {}, note.message));
    find("div", "messages").replaceChildren(...messages);
  });
}
