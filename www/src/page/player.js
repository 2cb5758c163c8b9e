// Keeps the page's <marble-escape> and the page's state in step, in both directions.

import { h } from "../dom.js";
import { applyPlayback, readParameters } from "../parameters.js";
import { PROBLEMS } from "../solver.js";
import { state, update, watch } from "./state.js";
import { find, refill, segments, tr } from "./ui.js";

export const player = find("marble-escape", "player");

/** @returns {[string, string][]} */
export const modes = () => [
  ["watch", tr("Watch", "풀이")],
  ["play", tr("Play", "직접 풀기")],
  ["draw", tr("Draw", "그리기")],
  ["search", tr("Search", "탐색")],
  ["mistakes", tr("Mistakes", "실수")],
];

/**
 * @param {string} name
 * @param {string} value
 */
function setAttribute(name, value) {
  if (value) player.setAttribute(name, value);
  else player.removeAttribute(name);
}

export function startPlayer() {
  applyPlayback(player, readParameters());
  watch(["board", "mode", "moves", "step", "strategy", "mistake", "order"], (cause) => {
    if (cause === "player") return;
    for (const name of /** @type {const} */ (["board", "strategy", "mistake", "order"]))
      setAttribute(name, state[name]);
    setAttribute("mode", ["draw", "mistakes"].includes(state.mode) ? "watch" : state.mode);
    player.setAttribute("moves", state.moves);
    // A game stands at its last move unless a step says otherwise.
    setAttribute("step", state.mode === "play" && state.step === 0 ? "" : `${state.step}`);
  });
  for (const name of /** @type {const} */ (["problem", "lang", "theme"])) {
    watch([name], () => setAttribute(name, state[name]));
  }
  player.addEventListener("step", ({ detail: { step } }) => {
    const { moves } = player;
    update(state.mode === "play" ? { moves, step: step < moves.length ? step : 0 } : { step }, "player");
  });

  // The search view has buttons of its own for this.
  new MutationObserver(() => {
    const strategy = player.getAttribute("strategy") ?? "";
    if (strategy !== state.strategy) update({ strategy, step: 0 }, "player");
  }).observe(player, { attributeFilter: ["strategy"] });

  watch(["mode", "lang"], () => {
    const choose = async (/** @type {string} */ mode) => {
      if (mode !== state.mode)
        update({ mode, moves: "", step: 0, strategy: "", mistake: "", order: "" }, "choice");
      await player.ready;
      if (state.mode === "play") player.focus({ preventScroll: true });
    };
    refill(find("div", "modes"), segments(modes(), state.mode === "tilt" ? "mistakes" : state.mode, choose));
  });

  const problem = find("select", "problem");
  problem.addEventListener("change", () => update({ problem: problem.value }, "choice"));
  watch(["problem", "lang"], () => {
    const aims = [
      tr("1 or 0", "1 또는 0"),
      tr("count", "횟수"),
      tr("moves", "경로"),
      tr("no limit", "제한 없음"),
    ];
    problem.replaceChildren(...PROBLEMS.map((value, i) => h("option", { value }, `${value} · ${aims[i]}`)));
    problem.value = state.problem;
  });
}
