// The parts that watching and playing share: the board, its moves and the sentence for each step.

import { h, setText } from "./dom.js";
import { readCaption } from "./settings.js";
import { holder, Stage } from "./stage.js";
import { strip } from "./strip.js";

/** @param {import("./context.js").Context} context */
export const sentenceLine = ({ host }) =>
  h("p", { class: "sentence", "aria-live": host.hasAttribute("autoplay") ? "off" : "polite" });

/**
 * @param {import("./context.js").Context} context
 * @param {string} intro the sentence for the start, unless the figure has one
 */
export function scene(context, intro) {
  const { host, clock } = context;
  const [stage, hold, sentence] = [new Stage(context), holder(context), sentenceLine(context)];
  let narrated = -1;

  /**
   * Takes over a drawing, and stands at `time` in it.
   * @param {import("../engine/types.js").Drawing} drawing
   */
  function load(drawing, time = 0) {
    if (!hold(drawing)) return;
    clock.beats = drawing.figure().beats;
    narrated = -1;
    stage.load(drawing, Math.min(time, clock.length));
    clock.seek(time);
  }

  const narrate = () => setText(sentence, readCaption(host, narrated) || stage.caption.sentence || intro);
  clock.watchers.push(() => {
    stage.draw(clock.shownTime);
    if (narrated === clock.current) return;
    narrated = clock.current;
    narrate();
  });

  return {
    parts: [h("div", { class: "middle" }, stage.root, strip(context)), sentence],
    stage,
    sentence,
    load,
    narrate,
  };
}
