// What to say about a board's solution, and about someone's own moves.

import { h, setText } from "../dom.js";
import { grouped } from "../language.js";
import { icon } from "./icons.js";

/** @import { Solved } from "../solver.js" */
/** @import { Context } from "./element.js" */
/** @import { Strings } from "./strings.js" */

/** @typedef {[text: string, tone?: "good" | "bad" | "warn"]} Saying */

/**
 * The top of a view: a line of text, whatever is put `beside` it, and the link to the playground.
 * @param {Context} context
 */
export function headline({ t, link, clock }) {
  const text = h("strong", { role: "status" });
  const beside = h("span", { class: "beside" });
  const root = h("div", { class: "headline" }, text, beside);
  if (link()) {
    const anchor = h(
      "a",
      { class: "icon", target: "_blank", rel: "noopener", title: t.open, "aria-label": t.open },
      icon("open"),
    );
    clock.watchers.push(() => {
      if (Number.isInteger(clock.time)) anchor.href = link();
    });
    root.append(anchor);
  }
  /** @param {Saying} saying */
  const say = ([words, tone]) => {
    setText(text, words);
    text.className = tone ?? "";
  };
  return { root, beside, say };
}

/**
 * Solves the board, with progress and a way to cancel in the headline. Gives nothing if cancelled.
 * @param {Context} context
 * @param {ReturnType<typeof headline>} head
 * @param {() => void} onSlow called once, if the answer doesn't come at once
 */
export async function solveInView({ t, solve, signal }, head, onSlow = () => {}) {
  const cancel = new AbortController();
  signal.addEventListener("abort", () => cancel.abort());
  const button = h("button", { type: "button", onclick: () => cancel.abort() }, t.cancel);
  const onProgress = (/** @type {{ states: number }} */ { states }) => {
    head.say([t.searching(grouped(states))]);
    if (button.parentNode) return;
    head.beside.append(button);
    head.root.ariaBusy = "true";
    onSlow();
  };
  try {
    return await solve(cancel.signal, onProgress);
  } catch (error) {
    if (!cancel.signal.aborted) throw error;
    head.say([t.cancelled, "warn"]);
  } finally {
    head.root.ariaBusy = "false";
    button.remove();
  }
}

/**
 * @param {Solved} solved
 * @param {import("../types").Problem} problem
 * @param {Strings} t
 * @returns {Saying}
 */
export function describeSolution({ solution, outputs }, problem, t) {
  if (solution.status === "unsolvable") return [t.reasons[solution.reason], "bad"];
  if (solution.status !== "solved") return [t.gaveUp(grouped(solution.states)), "warn"];
  const count = solution.moves.length;
  const isOverLimit = problem !== 15653 && outputs[13460] === "-1";
  return isOverLimit ? [t.overLimit(count), "warn"] : [t.solved(count), "good"];
}

/**
 * The verdict on a sequence.
 * @param {import("./clock.js").Beat[]} played
 * @param {number} given how many moves were asked for, including any after the game's end
 * @param {number | undefined} best
 * @param {Strings} t
 * @returns {Saying}
 */
export function judgeMoves(played, given, best, t) {
  const count = played.length;
  const outcome = played.at(-1)?.outcome;
  if (outcome === "lost") return [t.lost(count), "bad"];
  if (outcome !== "won") return [t.unfinished, "warn"];
  const words = !best ? t.solved(count) : count > best ? t.longer(count, best) : t.optimal(count);
  if (given > count) return [words + t.surplus(given - count), "warn"];
  return [words, count > (best ?? count) ? "warn" : "good"];
}
