// mode="watch": the optimal moves, or the ones given, or why there are none.

import * as m from "#messages";
import { draw, drawMoves } from "../../engine/figures.js";
import { h, setText } from "../dom.js";
import { describeMoves, describeSolution, headline, solveInView } from "../headline.js";
import { scene } from "../scene.js";
import { readCaption } from "../settings.js";
import { transport } from "../transport.js";

/** @type {import("./index.js").View} */
export const watchView = { show };

/** @param {import("../context.js").Context} context */
async function show(context) {
  const { host, clock, moves, problem, signal, t } = context;
  const head = headline(context);
  const { parts, sentence, load } = scene(context, t(m.playerIntro));
  const controls = transport(context);
  context.changes = () => ({ moves });

  /** @param {string} shown */
  const showMoves = (shown) => {
    if (!controls.isConnected) context.show(head.root, ...parts, controls);
    load(drawMoves(context, { moves: shown }));
  };

  // The board is painted before it is solved only if there is a wait.
  const solved = await solveInView(context, head, () => showMoves(moves));
  if (signal.aborted) return;
  const best = solved?.solution.moves;
  const hasControls = host.getAttribute("controls") !== "none";
  const output = solved?.outputs[problem];
  if (output && (hasControls || !moves))
    head.beside.append(
      h("span", { class: "output" }, `${t(m.playerOutput, { problem })} `, h("samp", {}, output)),
    );
  if (solved && !moves) head.say(describeSolution(solved.solution, context));
  showMoves(moves || best || "");

  if (moves) {
    // A figure with no controls only illustrates, so falling short is no fault in it.
    const isSketch = !hasControls && !clock.isOverAt(clock.length);
    head.say(
      isSketch
        ? [t(m.playCount, { count: clock.length })]
        : describeMoves(moves.length, best?.length, context),
    );
    const onclick = () => {
      host.removeAttribute("step");
      host.removeAttribute("moves");
    };
    if (moves !== best) controls.append(h("button", { type: "button", onclick }, t(m.playerShowAnswer)));
  } else if (solved?.solution.status === "unsolvable") {
    if (HAS_LESSONS) load(await draw("dead-end", context));
    else setText(sentence, readCaption(host, 0) || t(m.playerNoWin));
  }
}
