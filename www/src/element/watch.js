// mode="watch": the optimal moves, or the ones given.

import { h } from "../dom.js";
import { describeSolution, headline, judgeMoves, solveInView } from "./headline.js";
import { scene } from "./scene.js";
import { transport } from "./transport.js";

/** @type {import("./element.js").View} */
export async function watchView(context) {
  const { clock, moves, problem, t } = context;
  const head = headline(context);
  const { parts, load } = scene(context, { intro: t.intro, withRoute: true });
  const controls = transport(context);
  /** @param {string} shown */
  const show = (shown) => {
    if (!controls.isConnected) context.show(head.root, ...parts, controls);
    load(shown);
  };

  // The board is painted before it is solved only if there is a wait.
  const solved = await solveInView(context, head, () => show(moves));
  if (context.signal.aborted) return;
  const best = solved?.solution.moves;
  if (solved && !moves) {
    head.say(describeSolution(solved, problem, t));
    const output = solved.outputs[problem];
    if (output)
      head.beside.append(h("span", { class: "output" }, `${t.output(problem)} `, h("samp", {}, output)));
  }
  show(moves || best || "");
  if (moves) {
    // A figure with no controls only illustrates, so falling short is no fault in it.
    const isSketch =
      context.host.getAttribute("controls") === "none" && !/won|lost/.test(`${clock.beats.at(-1)?.outcome}`);
    head.say(isSketch ? [t.count(clock.length, 0)] : judgeMoves(clock.beats, moves.length, best?.length, t));
  }
}
