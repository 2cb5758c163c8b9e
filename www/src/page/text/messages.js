// What the parser has to say about the chosen board, and the mark on the place of an error.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { editBoard } from "../actions.js";
import { state, watch } from "../state.js";
import { button, find, handingFocus, labelled, toast } from "../ui.js";

/** @param {import("./excerpt.js").Excerpt} excerpt */
export function startMessages(excerpt) {
  const { box } = excerpt;
  const [marker, root, sentences] = [find("pre", "marker"), find("div", "messages"), h("div")];
  const failure = () => ("error" in state.chosen ? state.chosen : undefined);

  function showError() {
    const { line = 1, column = 1 } = failure()?.error ?? {};
    const offset = state.doc.offsetOf(line, column);
    box.focus();
    excerpt.show(state.doc.text, line);
    excerpt.select(offset, offset + 1);
    excerpt.scrollTo(line);
    placeMarker();
  }

  function addWall() {
    try {
      editBoard(failure()?.walled ?? []);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }

  function placeMarker() {
    const top = excerpt.topOf(failure()?.error.line ?? 1) - box.scrollTop;
    marker.style.translate = `${-box.scrollLeft}px ${top}px`;
  }
  box.addEventListener("scroll", placeMarker);

  const [show, repair] = [
    labelled(button("", showError), m.pageShowError),
    labelled(button("", addWall), m.pageAddWall),
  ];
  const actions = h("div", { class: "actions" }, show, repair);
  root.append(sentences, actions);

  watch(
    ({ chosen }) => [chosen],
    () => {
      const { chosen, doc } = state;
      const { line, column } = failure()?.error ?? {};
      const said =
        "error" in chosen
          ? [h("p", { class: "bad" }, chosen.error.message)]
          : chosen.board.notes.map((note) => h("p", {}, note.message));
      box.setAttribute("aria-invalid", `${"error" in chosen}`);
      sentences.replaceChildren(...said);
      handingFocus(root, box, () => {
        [root.hidden, actions.hidden, repair.hidden] = [said.length === 0, !line, !failure()?.walled];
      });

      marker.replaceChildren();
      if (!line || !column) return;
      const offset = doc.offsetOf(line, column);
      marker.append(
        doc.text.slice(doc.offsetOf(line, 1), offset),
        h("mark", {}, doc.text[offset]?.trim() || " "),
      );
      placeMarker();
    },
  );
}
