// The choice of mode and of problem, and Copy link.

import * as m from "#messages";
import { problems } from "../../engine/problems.js";
import { h } from "../../shared/dom.js";
import { chooseMode, chooseProblem, isSlowView } from "../actions.js";
import { shareLink } from "../attributes.js";
import { state, watch } from "../state.js";
import { copy, find, labelled, needsBoard, t, toast, toggle } from "../ui.js";

const TABS = {
  watch: m.modeWatch,
  play: m.modePlay,
  draw: m.modeDraw,
  search: m.modeSearch,
  mistakes: m.modeMistakes,
  judge: m.modeJudge,
};

/** @type {Record<number, m.Message>} */
export const PROBLEM_NAMES = {
  13459: m.problem13459,
  13460: m.problem13460,
  15644: m.problem15644,
  15653: m.problem15653,
};

export function startToolbar() {
  const tab = () => (isSlowView(state.mode) ? (state.cameFrom?.mode ?? "watch") : state.mode);
  labelled(find("div", "modes"), m.pageMode, "aria-label").append(
    ...Object.entries(TABS).map(([mode, name]) =>
      Object.assign(
        toggle(
          name,
          () => tab() === mode,
          () => chooseMode(mode),
        ),
        { value: mode },
      ),
    ),
  );

  problemSelect(find("select", "problem"));
  needsBoard(labelled(find("button", "share"), m.pageCopyLink), async () => {
    if (await copy(shareLink())) toast(t(m.pageLinkCopied));
  });
}

/** @param {HTMLSelectElement} select */
function problemSelect(select) {
  labelled(select, m.pageProblem, "aria-label");
  select.append(
    ...problems().map((value) =>
      labelled(h("option", { value }), () => `${value} · ${t(PROBLEM_NAMES[value])}`),
    ),
  );
  select.addEventListener("change", () => chooseProblem(Number(select.value)));
  watch(
    ({ problem }) => [problem],
    () => {
      select.value = `${state.problem}`;
    },
  );
}
