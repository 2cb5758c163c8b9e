// The search on from a game's position, for the hint and for the sign of a dead end.

import * as m from "#messages";
import { limitOf } from "../engine/problems.js";
import { solveInSlices } from "../engine/solver.js";
import { readBoard, textOfRows } from "../engine/text.js";
import { DIRECTIONS } from "../i18n/names.js";
import { h, setText } from "../shared/dom.js";

/** @import { Direction, Solution } from "../engine/types.js" */

/**
 * @param {import("./context.js").Context} context
 * @param {import("./stage.js").Stage} stage
 * @param {Element} sentence where a hint is written
 * @param {() => boolean} isInTime whether the board can be won within the limit at all
 */
export function hints({ clock, problem, signal, t }, stage, sentence, isInTime) {
  const sign = h("span", { class: "quiet", role: "status" });
  const limit = limitOf(problem);
  /** @type {{ step: number, cancel: AbortController, result: Promise<Solution | undefined> } | undefined} */
  let search;
  const outcome = () => clock.beats[clock.current - 1]?.outcome;

  function forget() {
    search?.cancel.abort();
    search = undefined;
    setText(sign, "");
  }

  /** @type {(step: number, signal: AbortSignal) => Promise<Solution | undefined>} */
  async function searchOn(step, signal) {
    if (clock.isOverAt(clock.current)) return;
    const { solution } = await solveInSlices(readBoard(textOfRows(stage.caption.rows)), { signal });
    signal.throwIfAborted();
    if (solution.status === "unsolvable") setText(sign, t(m.playDeadEnd));
    else if (isInTime() && solution.moves && step + solution.moves.length > limit)
      setText(sign, t(m.playTooLate, { limit }));
    return solution;
  }

  function look() {
    if (search?.step === clock.current) return search;
    forget();
    const [step, cancel] = [clock.current, new AbortController()];
    search = { step, cancel, result: searchOn(step, cancel.signal).catch(() => undefined) };
    return search;
  }

  /** @type {(solution: Solution | undefined, step: number) => string} */
  function advise(solution, step) {
    if (solution?.status === "gave-up") return t(m.hintTooLarge);
    if (!solution?.moves) return t(step > 0 ? m.hintUndo : m.hintUnsolvable);
    const [way, left] = [t(DIRECTIONS[/** @type {Direction} */ (solution.moves[0])]), solution.moves.length];
    return step + left > limit ? t(m.hintOverLimit, { way, left, limit }) : t(m.hint, { way, left });
  }

  async function hint() {
    if (outcome() === "won") return;
    const asked = look();
    setText(sentence, t(m.hintSearching));
    const solution = await asked.result;
    if (asked === search) setText(sentence, advise(solution, asked.step));
  }

  signal.addEventListener("abort", forget);
  return { sign, look, forget, hint };
}
