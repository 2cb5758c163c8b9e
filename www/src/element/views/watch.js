// mode="watch": the optimal moves, or the ones given, or why there are none.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { gameArea } from "../game-area.js";
import { answerButton, describeMoves, describeSolution, headline, solveInView } from "../headline.js";
import { hidesAnswer } from "../settings.js";
import { transport } from "../transport.js";
import { lessons } from "../view.js";

/** @import { Solved } from "../../engine/solver.js" */
/** @import { Context } from "../context.js" */

/** @type {import("../view.js").View} */
export const watchView = { show };

/** @param {Context} context */
function show(context) {
  const { host, engine, board, options, moves, signal, t } = context;
  const head = headline(context);
  const words = { intro: t(m.playerIntro) };
  const { parts, stage, load, narrate } = gameArea(context, words);
  const controls = transport(context, head, [stage]);
  const isHidden = hidesAnswer(host);
  context.changes = () => ({ moves });

  /** @param {string} shown */
  const showMoves = (shown) => {
    if (!controls.isConnected) context.show(head.root, ...parts, controls);
    load(engine.drawMoves(board, { ...options, moves: shown }));
  };

  /** @param {Solved | undefined} solved */
  function conclude(solved) {
    if (signal.aborted) return;
    const best = solved?.solution.moves;
    showMoves(moves || best || "");
    if (moves && moves !== best) controls.append(showAnswerButton(context));
    giveVerdict(context, head, solved);

    if (moves || isHidden || solved?.solution.status !== "unsolvable") return;
    words.intro = t(m.playerNoWin);
    narrate();
    return lessons.drawDeadEnd?.(context).then(load, () => {
      // The verdict stands without its picture.
    });
  }

  const quick = context.solveQuickly();
  // The board is painted before it is solved only if there is a wait.
  return quick ? conclude(quick) : solveInView(context, head, () => showMoves(moves)).then(conclude);
}

/**
 * Fills the headline. A hidden answer is given away only at the last step.
 * @type {(context: Context, head: ReturnType<typeof headline>, solved: Solved | undefined) => void}
 */
function giveVerdict(context, head, solved) {
  const { host, clock, moves, problem, t } = context;
  const [hasControls, isHidden] = [host.getAttribute("controls") !== "none", hidesAnswer(host)];
  const expected = solved?.outputs[problem];
  const output = h(
    "span",
    { class: "output" },
    `${t(m.playerOutput, { problem })} `,
    h("samp", {}, expected ?? ""),
  );
  if (expected && (hasControls || !moves)) head.beside.prepend(output);
  head.tools.prepend(answerButton(context));

  let verdict = solved && describeSolution(solved.solution, context);
  if (moves) {
    // A figure with no controls only illustrates, so falling short is no fault in it.
    const isIllustration = !hasControls && !clock.isOverAt(clock.length);
    verdict = isIllustration
      ? [t(m.playCount, { count: clock.length })]
      : describeMoves(moves.length, solved?.solution.moves?.length, context);
  }
  const report = () => {
    output.hidden = isHidden && clock.step < Math.max(clock.length, 1);
    if (verdict) head.say(output.hidden ? [t(m.playerWhichNext)] : verdict);
  };
  report();
  clock.watchers.push(report);
}

/** @param {Context} context */
function showAnswerButton({ host, t }) {
  const onclick = () => {
    host.removeAttribute("step");
    host.removeAttribute("moves");
  };
  return h("button", { type: "button", onclick }, t(m.playerShowAnswer));
}
