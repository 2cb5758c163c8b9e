// The parts that watching and playing share: the board, its moves and the sentence for each step.

import { h } from "../shared/dom.js";
import { compass } from "./compass.js";
import { fitHeight } from "./height.js";
import { narrator } from "./narrator.js";
import { holder, Stage } from "./stage.js";
import { strip } from "./strip.js";

/**
 * @param {import("./context.js").Context} context
 * @param {{ intro: string }} words `intro` is the sentence for the start, unless the figure has one
 */
export function gameArea(context, words) {
  const { clock } = context;
  const stage = new Stage(context);
  const hold = holder(context);
  const story = narrator(context);
  const directions = compass(context);
  let narrated = -1;
  let isFitted = false;
  stage.onWidth = () => fitHeight(context.host, [stage]);

  /**
   * Takes over a figure, and stands at `time` in it.
   * @param {import("../engine/types.js").FigureHandle} figure
   */
  function load(figure, time = 0) {
    if (!hold(figure)) return;
    const data = figure.data();
    clock.beats = data.beats;
    narrated = -1;
    directions.load(data);
    readout.hidden = directions.root.hidden;
    stage.load(figure, Math.min(time, clock.length));
    clock.seek(time);
    // It waits until the view has filled in its other parts.
    if (!isFitted) queueMicrotask(stage.onWidth);
    isFitted = true;
  }

  const narrate = () => story.tell(clock.current, stage.sentence || words.intro);
  clock.watchers.push(() => {
    stage.draw(clock.shownTime);
    if (narrated === stage.moment) return;
    narrated = stage.moment;
    narrate();
  });

  const readout = h("div", { class: "readout" }, stage.positions, directions.root);
  return {
    parts: [h("div", { class: "middle" }, stage.root, strip(context)), readout, story.root],
    stage,
    sentence: story.line,
    load,
    narrate,
  };
}
