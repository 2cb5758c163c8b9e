// question="…": the reader predicts what a figure will do, and then sees it do so.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { prefersStillness } from "../../shared/playback.js";
import cardless from "../cardless.inline.css";
import { hasHeightFromPage } from "../height.js";
import styles from "../nested.inline.css";
import { nestedPlayer, passOnTheme } from "../nested.js";
import picture from "./picture.js";

/** Its own attributes, and those that would start the figure too soon. */
const LEFT_OUT = ["question", "options", "correct", "hint", "editable", "autoplay", "loop"];
/** Until there is a reply, these keep the figure from giving it away. */
const VEIL = { controls: "none", answer: "hidden", bare: "true" };

/** @type {import("../view.js").View} */
export default { show, styles: [cardless, styles], defaultBoard: picture.defaultBoard };

/** @param {import("../context.js").Context} context */
function show(context) {
  const { options, t } = context;
  const { question, correct, hint } = options;
  const replies = options.options.split("|").map((reply) => reply.trim());

  const leftOut = Object.fromEntries(LEFT_OUT.map((name) => [name, undefined]));
  const player = nestedPlayer(context, { ...leftOut, ...VEIL });
  const feedback = h("p", { class: "feedback", role: "status" });
  const buttons = replies.map((reply) =>
    h("button", { type: "button", onclick: () => answer(reply) }, reply),
  );
  const hinting = h(
    "button",
    { type: "button", class: "hint", hidden: !hint, onclick: () => setText(feedback, hint) },
    t(m.playHint),
  );

  /** @param {string} given */
  function answer(given) {
    const isRight = given === correct;
    replies.forEach((reply, index) => {
      buttons[index].className = reply === correct ? "right" : reply === given ? "wrong" : "";
    });
    setText(feedback, isRight ? t(m.questionRight) : t(m.questionWrong, { given, correct }));
    for (const name of Object.keys(VEIL)) {
      if (options[name]) player.setAttribute(name, options[name]);
      else player.removeAttribute(name);
    }
    player.setAttribute("marks", marksWith(context, isRight ? [] : crossesFor(given, correct)));
    player.seek(Number(options.step ?? 0));
    if (prefersStillness() || options.to === (options.step ?? "0"))
      player.seek(Number(options.to ?? Infinity));
    else player.play();
  }
  player.addEventListener("step", ({ detail }) => `${detail.step}` === options.to && player.pause());
  passOnTheme(context, [player]);

  const parts = [h("b", {}, question), player, h("div", { class: "replies" }, buttons, hinting), feedback];
  context.show(
    h("div", { class: `nested asking${hasHeightFromPage(context.host) ? " fitted" : ""}` }, parts),
  );
}

/** @type {(given: string, correct: string) => object[]} For each cell that only the wrong reply names. */
function crossesFor(given, correct) {
  const cells = [...given.matchAll(/\((\d+), *(\d+)\)/g)].filter(([cell]) => !correct.includes(cell));
  return cells.map(([, row, col]) => ({ label: [Number(row), Number(col)], text: "✗" }));
}

/** @type {(context: import("../context.js").Context, crosses: object[]) => string} */
function marksWith({ engine, options, board }, crosses) {
  const marks = JSON.stringify([...JSON.parse(options.marks ?? "[]"), ...crosses]);
  try {
    engine.checkOptions({ marks }, board);
    return marks;
  } catch {
    // A wrong reply may be a cell that the board doesn't have.
    return options.marks ?? "";
  }
}
