// A figure of two runs, side by side on one clock.

import { h, setText } from "../dom.js";
import { headline } from "../headline.js";
import { sentenceLine } from "../scene.js";
import { readCaption } from "../settings.js";
import { holder, Stage } from "../stage.js";
import { transport } from "../transport.js";

/**
 * @param {import("../context.js").Context} context
 * @param {import("../../engine/types.js").Drawing} drawing
 */
export function compare(context, drawing) {
  if (!holder(context)(drawing)) return;
  const { clock, host } = context;
  const figure = drawing.figure();
  const [head, lead] = [headline(context), h("p", { class: "lead" })];
  const runs = figure.panels.map((panel, i) => ({
    ...panel,
    stage: new Stage(context, i),
    sentence: sentenceLine(context),
  }));
  const columns = runs.map(({ heading, isWrong, stage, sentence }) =>
    h(
      "div",
      { class: "position" },
      h("b", { class: isWrong ? "bad" : "good" }, heading),
      stage.root,
      sentence,
    ),
  );
  head.say([figure.title]);
  context.show(head.root, lead, h("div", { class: "compare" }, ...columns), transport(context));

  for (const { stage } of runs) stage.load(drawing);
  clock.watchers.push(() => {
    setText(lead, readCaption(host, clock.current) || figure.lead);
    for (const { stage, sentence } of runs) {
      stage.draw(clock.shownTime);
      setText(sentence, stage.caption.sentence);
    }
  });
  clock.beats = figure.beats;
  clock.seek(0);
}
