// From one tilt to the last problem, with a mark on each rung that has been passed.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { chooseRung } from "../actions.js";
import { state, watch } from "../state.js";
import { PROBLEM_NAMES } from "../toolbar/index.js";
import { button, labelled, pressedWhile, t } from "../ui.js";
import { ONE_TILT, passed, rungOf, rungs } from "./rungs.js";

/** @param {string} rung */
export const rungName = (rung) => (rung === ONE_TILT ? t(m.ladderTilt) : rung);

export function ladder() {
  const items = rungs().map((rung, i) => {
    const [mark, name, hint] = [h("span", { class: "mark", "aria-hidden": "true" }), h("b"), h("small")];
    const said = h("span", { class: "unseen" });
    const control = button("", () => chooseRung(rung), { value: rung });
    pressedWhile(control, () => rungOf(state) === rung).append(mark, name, hint, said);
    watch(
      ({ judging, lang }) => [judging, lang],
      () => {
        const isPassed = passed.has(rung);
        control.classList.toggle("passed", isPassed);
        setText(mark, isPassed ? "✓" : `${i + 1}`);
        setText(name, rungName(rung));
        setText(
          hint,
          t(rung === ONE_TILT ? m.ladderTiltHint : PROBLEM_NAMES[Number(rung)]).replace(/.*\(|\)/g, ""),
        );
        setText(said, isPassed ? `, ${t(m.ladderPassed)}` : "");
      },
    );
    return h("li", {}, control);
  });
  const list = labelled(h("ol", { class: "ladder" }, ...items), m.ladderLabel, "aria-label");
  const root = h("details", { class: "course" }, labelled(h("summary"), m.ladderOpen), list);
  // The first rung is no problem, so only the ladder can show that it is chosen.
  watch(
    ({ isOneTilt }) => [isOneTilt],
    () => {
      root.open ||= state.isOneTilt;
    },
  );
  return root;
}
