// A figure with a title and a point to make: one run, or two side by side on one clock.

import { compass } from "../compass.js";
import { h, setText } from "../dom.js";
import { headline } from "../headline.js";
import { narrator, sentenceLine } from "../narrator.js";
import { holder, Stage } from "../stage.js";
import { transport } from "../transport.js";

/**
 * @param {import("../context.js").Context} context
 * @param {import("../../engine/types.js").Drawing} drawing
 */
export function lesson(context, drawing) {
  if (!holder(context)(drawing)) return;
  const { clock } = context;
  const figure = drawing.figure();
  const [head, lead, directions] = [headline(context), narrator(context, h("p")), compass(context)];
  const runs = figure.panels.map((panel, i) => ({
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
  head.say([figure.title]);
  directions.load(figure);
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

  for (const { stage } of runs) stage.load(drawing);
  clock.watchers.push(() => {
    lead.tell(clock.current, figure.lead);
    for (const { stage, sentence } of runs) {
      stage.draw(clock.shownTime);
      setText(sentence, stage.caption.sentence);
    }
  });
  clock.beats = figure.beats;
  clock.seek(0);
}
