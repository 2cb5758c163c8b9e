// A figure with a title and a point to make: one run, or several on one clock.

import { draw } from "../engine/lessons.js";
import { h, setText } from "../shared/dom.js";
import { compass } from "./compass.js";
import { headline } from "./headline.js";
import { fitHeight } from "./height.js";
import { narrator, sentenceLine } from "./narrator.js";
import styles from "./runs.inline.css";
import { holder, Stage } from "./stage.js";
import { transport } from "./transport.js";

/**
 * @param {import("./context.js").Context} context
 * @param {import("../engine/types.js").FigureHandle} figure
 */
export function showRuns(context, figure) {
  if (!holder(context)(figure)) return;
  const { host, options, clock } = context;
  const data = figure.data();
  const head = headline(context);
  const lead = narrator(context, h("p"));
  const directions = compass(context);
  const isTerse = options.words === "few";
  const isChoices = options.mode === "choices";
  const runs = data.panels.map((panel, i) => ({
    ...panel,
    stage: new Stage(context, i),
    sentence: sentenceLine(context),
  }));
  const columns = runs.map(({ heading, tone, stage, sentence }) =>
    h(
      "div",
      { class: "position" },
      heading && h("b", { class: tone }, heading),
      stage.root,
      stage.positions,
      isChoices ? "" : sentence,
    ),
  );
  const stages = runs.map(({ stage }) => stage);
  const { x: cols, y: rows } = figure.size(0);
  // A row reads best above the next.
  const kind =
    runs.length === 1 || (rows === 3 && cols > 5) ? "stacked" : runs.length === 2 ? "compare" : "grid";
  head.say([data.title]);
  directions.load(data);
  context.show(
    head.root,
    h("div", { class: "lead" }, lead.root, directions.root),
    h("div", { class: `runs ${kind}` }, ...columns),
    transport(context, head, stages),
  );

  for (const { stage } of runs) stage.load(figure);
  clock.watchers.push(() => {
    lead.tell(clock.current, isTerse ? "" : data.lead);
    for (const { stage, sentence } of runs) {
      stage.draw(clock.shownTime);
      setText(sentence, stage.sentence);
    }
  });
  clock.beats = data.beats;
  // Paused at their start, these would show boards that are all alike.
  const restsAtKey = isTerse || isChoices || options.mode === "tilt";
  clock.seek(restsAtKey ? data.keyStep : 0);
  if (restsAtKey)
    context.changes = () => ({ step: clock.current === data.keyStep ? "" : `${clock.current}` });
  stages[0].onWidth = () => fitHeight(host, stages);
  stages[0].onWidth();
}

/**
 * The view of a figure that Rust prepares by itself.
 * @type {(name: string, defaultBoard?: string) => import("./view.js").View}
 */
export const runsView = (name, defaultBoard = "") => ({
  styles: [styles],
  defaultBoard: () => defaultBoard,
  async show(context) {
    const { options, moves, signal } = context;
    // Cell by cell, it is the winning tilt that is shown unless another is chosen.
    const needsAnswer = name === "cells" && !moves && !options.direction;
    const best = needsAnswer ? (await context.solve(signal)).solution.moves : undefined;
    showRuns(context, await draw(name, context, best ? { moves: best } : {}));
  },
});
