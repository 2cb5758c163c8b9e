// The parts that watching and playing share: the board, its moves and the sentence for each step.

import { Replay } from "#bindings";
import { h, setText } from "../dom.js";
import { readCaption } from "./settings.js";
import { Stage } from "./stage.js";
import { strip } from "./strip.js";

/**
 * @param {import("./element.js").Context} context
 * @param {{ intro: string, withRoute: boolean }} options
 */
export function scene(context, { intro, withRoute }) {
  const { host, board, clock, lang } = context;
  const stage = new Stage(context, withRoute);
  const sentence = h("p", {
    class: "sentence",
    "aria-live": host.hasAttribute("autoplay") ? "off" : "polite",
  });
  /** @type {Replay} */
  let replay;
  let narrated = -1;

  /**
   * Shows `moves`, standing at `time`.
   * @param {string} moves
   */
  function load(moves, time = 0) {
    replay = new Replay(board, moves);
    clock.beats = replay.tilts();
    narrated = -1;
    stage.load(replay, Math.min(time, clock.length));
    clock.seek(time);
  }

  clock.watchers.push(() => {
    stage.draw(clock.shownTime);
    if (narrated === clock.current) return;
    narrated = clock.current;
    setText(sentence, readCaption(host, narrated) || replay.sentence(narrated, lang) || intro);
  });

  return {
    parts: [h("div", { class: "middle" }, stage.root, strip(context)), sentence],
    canvas: stage.canvas,
    sentence,
    load,
    /** @param {number} step */
    rows: (step) => replay.rows(step),
  };
}
