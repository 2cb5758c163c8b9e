// Two runs side by side, on one clock.

import { h, setText } from "../dom.js";
import { readCaption } from "../element/settings.js";
import { Stage } from "../element/stage.js";
import { transport } from "../element/transport.js";

/**
 * @typedef {object} Side
 * @property {string} title
 * @property {import("#bindings").Replay} replay
 * @property {string} [afterword] said once its tilts have run out
 */

/**
 * @param {import("../element/element.js").Context} context
 * @param {{ head: Node, idea: string, sides: [right: Side, wrong: Side], isHarmless?: boolean, slowness: number, withRoute: boolean }} options
 */
export function compare(context, { head, idea, sides, isHarmless, slowness, withRoute }) {
  const { clock, host, lang } = context;
  const runs = sides.map((side) => ({
    ...side,
    tilts: side.replay.tilts(),
    stage: new Stage(context, withRoute),
    sentence: h("p", { class: "sentence", "aria-live": host.hasAttribute("autoplay") ? "off" : "polite" }),
  }));
  const lead = h("p", { class: "lead" });
  const columns = runs.map(({ title, stage, sentence }, i) =>
    h(
      "div",
      { class: "position" },
      i && !isHarmless ? h("b", { class: "bad" }, `✗ ${title}`) : h("b", { class: "good" }, `✓ ${title}`),
      stage.root,
      sentence,
    ),
  );
  context.show(head, lead, h("div", { class: "compare" }, ...columns), transport(context));
  for (const { stage, replay } of runs) stage.load(replay);

  clock.watchers.push(() => {
    setText(lead, readCaption(host, clock.current) || idea);
    for (const { stage, replay, sentence, tilts, afterword } of runs) {
      stage.draw(Math.min(clock.shownTime, tilts.length));
      const isOver =
        clock.current > tilts.length || (clock.step === tilts.length && clock.step === clock.length);
      const last = replay.sentence(Math.min(clock.current, tilts.length), lang);
      setText(sentence, isOver && afterword ? `${last} ${afterword}` : last);
    }
  });
  const [right, wrong] = runs.map(({ tilts }) => tilts);
  clock.beats = [...right, ...wrong.slice(right.length)].map((beat, i) => ({
    ...beat,
    seconds: Math.max(beat.seconds, wrong[i]?.seconds ?? 0) * slowness,
  }));
  clock.seek(0);
}
