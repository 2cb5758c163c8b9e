// What to say about a board's solution, and about someone's own moves.

import * as m from "#messages";
import { limitOf } from "../engine/problems.js";
import { grouped } from "../i18n/index.js";
import { h, setText } from "../shared/dom.js";
import { icon, iconButton } from "../shared/icons.js";
import { keepingFocus } from "./frame.js";
import { fullScreenButton } from "./full-screen.js";
import { hidesAnswer } from "./settings.js";

/** @import { Context } from "./context.js" */
/** @typedef {[text: string, tone?: "good" | "bad" | "warn"]} Saying */

/**
 * The top of a view: a line of text, whatever is put `beside` it, its `tools`, and the link to the playground.
 * @param {Context} context
 */
export function headline(context) {
  const { host, t, link, clock } = context;
  const own = host.getAttribute("heading")?.trim();
  const text = h("strong", { role: "status", class: own && "own" }, own ?? "");
  const beside = h("span", { class: "beside" });
  const tools = h("span", { class: "tools" }, fullScreenButton(context));
  const root = h("div", { class: "headline", part: "headline" }, text, beside, tools);
  if (link()) {
    const anchor = h(
      "a",
      {
        class: "icon",
        target: "_blank",
        rel: "noopener",
        title: t(m.playerOpen),
        "aria-label": t(m.playerOpen),
      },
      icon("open"),
    );
    let linked = -1;
    clock.watchers.push(() => {
      if (linked !== clock.current || Number.isInteger(clock.time)) anchor.href = link();
      linked = clock.current;
    });
    root.append(anchor);
  }
  /** @param {Saying} saying */
  const say = ([words, tone]) => {
    if (own) return;
    setText(text, words);
    text.className = tone ?? "";
  };
  return { root, beside, tools, say };
}

/** @param {Context} context */
export function answerButton({ host, t }) {
  const isHidden = hidesAnswer(host);
  const button = iconButton("hide", t(m.playerHideAnswer), () =>
    host.setAttribute("answer", isHidden ? "" : "hidden"),
  );
  button.setAttribute("aria-pressed", `${isHidden}`);
  return button;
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
  const button = h("button", { type: "button", onclick: () => cancel.abort() }, t(m.cancel));
  const onProgress = (/** @type {{ states: number }} */ { states }) => {
    head.say([t(m.playerSearching, { states: grouped(states) })]);
    if (button.parentNode) return;
    head.beside.append(button);
    head.root.ariaBusy = "true";
    onSlow();
  };
  try {
    return await solve(cancel.signal, onProgress);
  } catch (error) {
    if (!cancel.signal.aborted) throw error;
    head.say([t(m.playerCancelled), "warn"]);
  } finally {
    head.root.ariaBusy = "false";
    keepingFocus(button, () => button.remove());
  }
}

const REASONS = {
  "red-never-drops": m.unsolvableRedNeverDrops,
  "only-blue-drops": m.unsolvableRedNeverDrops,
  "some-red-stays": m.unsolvableSomeRedStays,
  "blue-always-drops": m.unsolvableBlueAlwaysDrops,
};

/** @type {(solution: import("../engine/types.js").Solution, context: Context) => Saying} */
export function describeSolution(solution, { problem, t }) {
  if (solution.status === "unsolvable") return [t(REASONS[solution.reason]), "bad"];
  if (solution.status !== "solved") return [t(m.playerGaveUp, { states: grouped(solution.states) }), "warn"];
  const [count, limit] = [solution.moves.length, limitOf(problem)];
  return count > limit
    ? [t(m.playerOverLimit, { count, limit }), "warn"]
    : [t(m.playerSolved, { count }), "good"];
}

/**
 * The verdict on the sequence that the clock holds.
 * @param {number} given how many moves were asked for, including any after the game's end
 * @param {number | undefined} best
 * @param {Context} context
 * @returns {Saying}
 */
export function describeMoves(given, best, { clock, problem, t }) {
  const [count, limit, outcome] = [clock.length, limitOf(problem), clock.beats.at(-1)?.outcome];
  if (outcome === "lost") return [t(m.movesLost, { count }), "bad"];
  if (outcome !== "won") return [t(m.movesUnfinished), "warn"];
  if (count > limit) return [t(m.movesOverLimit, { count, limit }), "bad"];
  const isLonger = best && count > best;
  const verdict = isLonger
    ? t(m.movesLonger, { count, best })
    : t(best ? m.movesOptimal : m.playerSolved, { count });
  if (given > count) return [t(m.movesSurplus, { verdict, count: given - count }), "warn"];
  return [verdict, isLonger ? "warn" : "good"];
}
