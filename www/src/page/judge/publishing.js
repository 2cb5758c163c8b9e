// Sharing a recorded run: the author's choice of steps and variables, and their own sentences.

import * as m from "#messages";
import { listing } from "../../engine/lessons.js";
import { excerpt } from "../../engine/tools/session.js";
import { h, setText } from "../../shared/dom.js";
import { showSharing } from "../actions.js";
import { linkTo } from "../addresses.js";
import { writeBlock } from "../block.js";
import { checkField } from "../fields.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { button, t } from "../ui.js";

/** @typedef {import("../../engine/types.js").Excerpt} Excerpt */

/** @type {Map<string, Excerpt>} By recording, so that what was typed outlasts a change of language or of run. */
const excerpts = new Map();

/** @type {(player: HTMLElementTagNameMap["marble-escape"], recording: string) => HTMLElement} */
export function publishing(player, recording) {
  const { board, names, stepLines } = listing(recording, "");
  const wanted = excerpts.get(recording) ?? {
    from: 0,
    to: stepLines.length - 1,
    variables: names,
    notes: {},
  };
  excerpts.set(recording, wanted);

  const [range, noteLabel] = [h("span"), h("span")];
  let step = Number(player.getAttribute("step"));
  const note = h("input", {
    maxlength: 500,
    oninput() {
      if (note.value.trim()) wanted.notes[step] = note.value;
      else delete wanted.notes[step];
    },
  });
  function refresh() {
    setText(range, t(m.walkRange, wanted));
    setText(noteLabel, t(m.walkNote, { step }));
    note.value = wanted.notes[step] ?? "";
  }
  /** @type {(from: number, to: number) => void} */
  function limit(from, to) {
    Object.assign(wanted, { from, to });
    refresh();
  }
  player.addEventListener("viewchange", ({ detail }) => {
    if (!note.isConnected) return;
    step = Number(detail.step);
    refresh();
  });
  const checks = names.map((name) => {
    const { root, input } = checkField(name, wanted.variables.includes(name));
    input.onchange = () => {
      wanted.variables = [
        ...wanted.variables.filter((other) => other !== name),
        ...(input.checked ? [name] : []),
      ];
    };
    return root;
  });

  function share() {
    try {
      openShare({
        mode: "code",
        board,
        problem: `${state.problem}`,
        lang: state.lang,
        recording: excerpt(recording, wanted, state.lang),
      });
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  }
  refresh();
  return h(
    "details",
    { class: "publishing" },
    h("summary", {}, t(m.walkShare)),
    h(
      "div",
      { class: "part" },
      h(
        "div",
        { class: "actions" },
        button(t(m.walkFromHere), () => limit(step, Math.max(step, wanted.to))),
        button(t(m.walkToHere), () => limit(Math.min(step, wanted.from), step)),
        range,
      ),
      h("label", { class: "field" }, noteLabel, note),
      h("div", { class: "actions", role: "group", "aria-label": t(m.traceVariables) }, ...checks),
      h("div", {}, button(t(m.walkShareGo), share, { class: "primary" })),
    ),
  );
}

/** @param {import("../state.js").Attributes} attributes */
function openShare(attributes) {
  showSharing({ form: "link", link: linkTo(attributes), block: writeBlock(attributes) });
}
