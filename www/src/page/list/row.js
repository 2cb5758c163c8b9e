// One board in the list: our answer, the stated one, and where that came from.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { chooseBoard, correctAnswer } from "../actions.js";
import { revealPlayer } from "../player/index.js";
import { state } from "../state.js";
import { button, labelled, t } from "../ui.js";
import { answerOf, asOutput, isDisputed, isExcused, isInDoubt, markOf } from "./answers.js";

/** @import { Judged } from "./answers.js" */

const MARKS = {
  right: m.markRight,
  wrong: m.markWrong,
  "never-printed": m.markNeverPrinted,
  "only-count-right": m.markOnlyCount,
  "wrong-moves": m.markWrongMoves,
};

export const isSecret = () => state.look.answer === "hidden";

/**
 * @param {number} index
 * @param {Element} parent
 */
export function listRow(index, parent) {
  let key = "";
  const choose = button("", () => {
    chooseBoard(index);
    if (state.board) revealPlayer();
  });
  const [size, ours, verdict, origin] = [h("span"), h("span"), h("b"), h("span")];
  const input = h("input", {
    autocomplete: "off",
    spellcheck: "false",
    oninput: () => correctAnswer(key, input.value),
    onblur: () => state.corrections[key]?.trim() === "" && correctAnswer(key, undefined),
  });
  const remark = h("small", {}, verdict, " ", origin);
  const question = h("span");
  /** @type {(words: m.Message, answer: () => string | null) => HTMLElement} */
  const reply = (words, answer) =>
    labelled(
      button("", () => {
        correctAnswer(key, answer());
        choose.focus();
      }),
      words,
    );
  const doubt = h(
    "div",
    { class: "doubt" },
    question,
    reply(m.listConfirm, () => input.value),
    reply(m.listDismiss, () => null),
  );
  const root = h("div", { class: "row" }, choose, input, remark);
  choose.append(h("span", {}, `${index + 1}. `), size, ours);
  parent.append(root);

  /**
   * @param {Judged | undefined} judged undefined until its turn has come
   * @param {number} [otherProblem] one that all the stated answers are right for
   */
  function show(judged, otherProblem) {
    const [entry, expected] = [judged?.entry, judged?.outputs[state.problem]];
    const good = entry && "code" in entry ? entry : undefined;
    const mark = judged && !isSecret() ? markOf(judged) : undefined;
    const isOthers = mark && judged && isExcused(judged, otherProblem);
    const excuse = isOthers && t(m.markOtherProblem, { problem: otherProblem ?? "" });
    const doubted = mark && judged && !excuse && isInDoubt(judged) && good?.stated;
    if (doubted) setText(question, t(m.listIsItAnswer, doubted));
    (doubted ? remark : doubt).replaceWith(doubted ? doubt : remark);
    key = judged?.key ?? "";
    choose.setAttribute("aria-current", `${index === state.index}`);
    setText(size, good ? `${good.board.rows.length}×${good.board.rows[0].length} ` : "");
    setText(ours, describeOurs(entry, expected));
    ours.className = entry && !good ? "bad" : "";

    const answer = judged ? answerOf(judged) : "";
    if (input.value !== answer) input.value = answer;
    input.readOnly = !good;
    input.hidden = Boolean(entry && !good);
    input.placeholder = t(m.listStated);
    input.setAttribute("aria-label", t(m.listStatedFor, { number: index + 1 }));
    setText(verdict, excuse || (mark ? t(MARKS[mark]) : ""));
    verdict.className = mark === "right" ? "good" : isDisputed(mark) && !excuse ? "bad" : "";
    setText(origin, good ? (mark ? "· " : "") + describeOrigin(good.stated, state.corrections[key]) : "");
  }
  return { root, show, focus: () => choose.focus() };
}

/** @type {(entry: Judged["entry"] | undefined, expected: string | undefined) => string} */
function describeOurs(entry, expected) {
  if (!entry) return "…";
  if ("error" in entry)
    return entry.error.line ? t(m.listErrorOnLine, { line: entry.error.line }) : t(m.listError);
  if (isSecret()) return t(m.listHidden);
  return expected ? t(m.listAnswer, { answer: expected.replace("\n", " ") }) : t(m.listGaveUp);
}

/** @type {(stated: { line: number, quote: string } | null, typed: string | null | undefined) => string} */
function describeOrigin(stated, typed) {
  if (typed === null) return t(m.listNotStated);
  if (typed !== undefined) return t(/\d/.test(asOutput(typed)) ? m.listTyped : m.listNeedsNumber);
  return stated ? t(m.listFromLine, stated) : t(m.listNotStated);
}
