// The choice of place, of mode and of problem.

import * as m from "#messages";
import { problems } from "../../engine/problems.js";
import { h, setText } from "../../shared/dom.js";
import { chooseMode, chooseProblem, goToSolve, isSolving, ownMode } from "../actions.js";
import { state, watch } from "../state.js";
import { find, labelled, t, toggle } from "../ui.js";

const MODES = { watch: m.modeWatch, play: m.modePlay, draw: m.modeDraw, search: m.modeSearch };
const SEARCHES = { graph: m.graphTitle, search: m.searchTitle };

/** @type {Record<number, m.Message>} */
export const PROBLEM_NAMES = {
  13459: m.problem13459,
  13460: m.problem13460,
  15644: m.problem15644,
  15653: m.problem15653,
};

const isChecking = () => !isSolving();

/** The graph is for boards with one red and one blue. */
const firstSearch = () => (/^[^RB]*(R[^RB]*B|B[^RB]*R)[^RB]*$/.test(state.board) ? "graph" : "search");

/** @type {(names: Record<string, m.Message>, chosen: () => string, choose: (value: string) => void) => HTMLElement[]} */
const tabs = (names, chosen, choose) =>
  Object.entries(names).map(([value, name]) =>
    Object.assign(
      toggle(
        name,
        () => chosen() === value,
        () => choose(value),
      ),
      { value },
    ),
  );

export function startToolbar() {
  const [modes, searches, otherWay] = [
    find("div", "modes"),
    find("div", "searches"),
    find("button", "other-way"),
  ];
  const [solve, check] = [
    labelled(find("button", "solve"), m.placeSolve),
    labelled(find("button", "check"), m.modeJudge),
  ];
  solve.addEventListener("click", goToSolve);
  check.addEventListener("click", () => chooseMode("judge"));
  otherWay.addEventListener("click", () => chooseMode(state.mode === "judge" ? "mistakes" : "judge"));

  const tab = () => (ownMode() in SEARCHES ? "search" : ownMode());
  const chooseTab = (/** @type {string} */ mode) => chooseMode(mode === "search" ? firstSearch() : mode);
  labelled(modes, m.pageMode, "aria-label").append(...tabs(MODES, tab, chooseTab));
  labelled(searches, m.modeSearch, "aria-label").append(...tabs(SEARCHES, ownMode, chooseMode));
  watch(
    ({ mode, lang }) => [mode, lang],
    () => {
      solve.ariaCurrent = isChecking() ? null : "page";
      check.ariaCurrent = isChecking() ? "page" : null;
      [modes.hidden, otherWay.hidden, searches.hidden] = [isChecking(), !isChecking(), tab() !== "search"];
      setText(otherWay, t(state.mode === "judge" ? m.placeOnlyOutput : m.placeHaveCode));
      document.body.classList.toggle("replaying", state.mode === "code");
      document.body.classList.toggle("judging", state.mode === "judge");
    },
  );
  problemSelect(find("select", "problem"));
}

/** @param {HTMLSelectElement} select */
export function problemSelect(select) {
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
  return select;
}
