// "What if?" in Watch: the four tilts from the step on screen, each with its result and each to be tried.

import * as m from "#messages";
import { verdicts } from "../engine/figures.js";
import { DIRECTIONS } from "../i18n/names.js";
import { h, setText } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { keepingFocus } from "./frame.js";

/** @import { ChoiceReport } from "../engine/types.js" */

/**
 * @param {import("./context.js").Context} context
 * @param {(moves: string | undefined, step: number) => void} follow shows other moves, or with none the first ones, at a step
 * @param {() => void} onToggle
 */
export function whatIf(context, follow, onToggle) {
  const { board, options, clock, signal, t } = context;
  /** @type {Promise<ChoiceReport[]> | undefined} Of the path that was asked about. */
  let answer;
  /** @type {string | undefined} */
  let asked;
  let cancel = new AbortController();
  /** Where the reader first left the line. */
  let fork = Infinity;
  signal.addEventListener("abort", () => cancel.abort());

  const choices = Object.entries(DIRECTIONS).map(([move, name], index) => {
    const result = h("span");
    const sign = icon(/** @type {"L"} */ (move));
    const button = h(
      "button",
      { type: "button", onclick: () => choose(index) },
      sign,
      h("span", { class: "unseen" }, `${t(name)}: `),
      result,
    );
    return { move, button, result };
  });
  const back = h("button", { type: "button", class: "back", onclick: goBack }, t(m.choicesBack));
  const root = h(
    "div",
    { class: "choices", role: "group", "aria-label": t(m.choicesTitle), hidden: true },
    choices.map(({ button }) => button),
    back,
  );
  const label = t(m.choicesTitle);
  const toggle = h(
    "button",
    { type: "button", class: "what-if", title: label, "aria-label": label, "aria-pressed": "false" },
    icon("fork"),
    h("span", {}, label),
  );
  toggle.onclick = () => {
    root.hidden = !root.hidden;
    toggle.ariaPressed = `${!root.hidden}`;
    onToggle();
    clock.seek(clock.current);
  };

  /** @param {number} index A tilt can be tried before its search has ended. */
  async function choose(index) {
    const path = context.path();
    if (clock.isOverAt(path.length)) return;
    const known = await Promise.race([answer, undefined]);
    fork = Math.min(fork, path.length);
    follow(path + (known?.[index].moves ?? choices[index].move), path.length);
    clock.replay(path.length + 1);
  }

  function goBack() {
    const step = fork;
    fork = Infinity;
    keepingFocus(root, () => follow(undefined, step));
  }

  /** @param {string} path */
  async function ask(path) {
    cancel.abort();
    cancel = new AbortController();
    const own = cancel.signal;
    const isOver = clock.isOverAt(path.length);
    for (const { button, result } of choices) {
      button.ariaDisabled = `${isOver}`;
      setText(result, isOver ? "" : "…");
      result.className = "";
    }
    answer = verdicts(board, { ...options, moves: path }, own).catch(() => []);
    const all = await answer;
    if (own.aborted) return;
    for (const [index, { text, tone }] of all.entries()) {
      setText(choices[index].result, text);
      choices[index].result.className = tone;
    }
  }

  clock.watchers.push(() => {
    back.classList.toggle("withheld", fork === Infinity);
    if (root.hidden || asked === context.path()) return;
    asked = context.path();
    ask(asked);
  });
  return { root, toggle };
}
