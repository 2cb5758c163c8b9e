// A figure with a title and a point to make: one run, or two side by side on one clock.

import { draw } from "../engine/lessons.js";
import { h, setText } from "../shared/dom.js";
import { compass } from "./compass.js";
import { headline } from "./headline.js";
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
  const { clock } = context;
  const data = figure.data();
  const [head, lead, directions] = [headline(context), narrator(context, h("p")), compass(context)];
  const runs = data.panels.map((panel, i) => ({
    ...panel,
    stage: new Stage(context, i),
    sentence: sentenceLine(context),
  }));
  const columns = runs.map(({ heading, isWrong, stage, sentence }) =>
    h(
      "div",
      { class: "position" },
      heading && h("b", { class: isWrong ? "bad" : "good" }, heading),
      stage.root,
      stage.positions,
      sentence,
    ),
  );
  head.say([data.title]);
  directions.load(data);
  context.show(
    head.root,
    h("div", { class: "lead" }, lead.root, directions.root),
    h("div", { class: runs.length > 1 ? "runs compare" : "runs" }, ...columns),
    transport(
      context,
      head,
      runs.map(({ stage }) => stage),
    ),
  );

  for (const { stage } of runs) stage.load(figure);
  clock.watchers.push(() => {
    lead.tell(clock.current, data.lead);
    for (const { stage, sentence } of runs) {
      stage.draw(clock.shownTime);
      setText(sentence, stage.sentence);
    }
  });
  clock.beats = data.beats;
  clock.seek(0);
}

/**
 * The view of a figure that needs only the moves: those that are given, or else the optimal ones.
 * @type {(name: string, defaultBoard: string) => import("./view.js").View}
 */
export const runsView = (name, defaultBoard) => ({
  styles: [styles],
  defaultBoard: () => defaultBoard,
  async show(context) {
    const moves = context.moves || (await context.solve(context.signal)).solution.moves;
    showRuns(context, await draw(name, context, { moves: moves ?? "" }));
  },
});
