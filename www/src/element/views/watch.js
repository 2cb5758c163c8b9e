// mode="watch": the optimal moves, or the ones given, or why there are none.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { gameArea } from "../game-area.js";
import { answerButton, describeMoves, describeSolution, headline, solveInView } from "../headline.js";
import { hidesAnswer } from "../settings.js";
import { transport } from "../transport.js";
import { lessons } from "../view.js";
import { whatIf } from "../what-if.js";

/** @import { Solved } from "../../engine/solver.js" */
/** @import { Context } from "../context.js" */

/** @type {import("../view.js").View} */
export const watchView = { show };

/** @param {Context} context */
function show(context) {
  const { host, engine, board, options, moves, signal, t } = context;
  const head = headline(context);
  const words = { intro: options.words === "few" ? "" : t(m.playerIntro) };
  const { parts, stage, load, narrate } = gameArea(context, words);
  const controls = transport(context, head, [stage]);
  const isHidden = hidesAnswer(host);
  /** @type {string | undefined} What the reader is trying in place of the moves. */
  let tried;
  /** @type {Solved | undefined} */
  let solved;
  context.changes = () => ({ moves: tried ?? moves });
  const choices = whatIf(context, follow, stage.onWidth);
  controls.append(choices.toggle);

  /** @type {(shown: string, step?: number) => void} */
  function showMoves(shown, step) {
    if (!controls.isConnected) context.show(head.root, ...parts, choices.root, controls);
    load(engine.drawMoves(board, { ...options, moves: shown }), step);
  }

  /** @type {(other: string | undefined, step: number) => void} */
  function follow(other, step) {
    tried = other;
    showMoves(other ?? (moves || solved?.solution.moves || ""), step);
  }

  /** @param {Solved | undefined} result */
  function conclude(result) {
    if (signal.aborted) return;
    solved = result;
    const best = solved?.solution.moves;
    if (!tried) showMoves(moves || best || "");
    if (moves && moves !== best && options.words !== "few") controls.append(showAnswerButton(context));
    giveVerdict(context, head, solved, () => tried);

    if (tried || moves || isHidden || solved?.solution.status !== "unsolvable") return;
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
 * @type {(context: Context, head: ReturnType<typeof headline>, solved: Solved | undefined, tried: () => string | undefined) => void}
 */
function giveVerdict(context, head, solved, tried) {
  const { host, clock, moves, problem, t } = context;
  const hasControls = host.getAttribute("controls") !== "none";
  const isHidden = hidesAnswer(host);
  const expected = solved?.outputs[problem];
  const output = h(
    "span",
    { class: "output" },
    `${t(m.playerOutput, { problem })} `,
    h("samp", {}, expected ?? ""),
  );
  if (expected && (hasControls || !moves)) head.beside.prepend(output);
  head.tools.prepend(answerButton(context));

  /** @returns {import("../headline.js").Saying | undefined} */
  function verdict() {
    const own = tried() ?? moves;
    if (!own) return solved && describeSolution(solved.solution, context);
    // A figure with no controls only illustrates, so falling short is no fault in it.
    if (!hasControls && !clock.isOverAt(clock.length)) return [t(m.playCount, { count: clock.length })];
    return describeMoves(own.length, solved?.solution.moves?.length, context);
  }
  const report = () => {
    // A line that is being tried may end at any step.
    const isAtEnd = tried()
      ? clock.beats[clock.step - 1]?.outcome === "won"
      : clock.step >= Math.max(clock.length, 1);
    output.hidden = isHidden && !isAtEnd;
    const saying = verdict();
    if (saying) head.say(output.hidden ? [t(m.playerWhichNext)] : saying);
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
