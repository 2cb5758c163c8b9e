// One board in the list: our answer, the stated one, and where that came from.

import { useRef } from "preact/hooks";
import * as m from "#messages";
import { chooseBoard, correctAnswer } from "../actions.js";
import { Button } from "../controls.jsx";
import { revealPlayer } from "../player/element.js";
import { state } from "../state.js";
import { t } from "../ui.js";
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
 * `judged` is undefined until its turn has come. `otherProblem` is one that all the stated answers are right for.
 * @param {{ index: number, judged: Judged | undefined, otherProblem: number | undefined }} props
 */
export function Row({ index, judged, otherProblem }) {
  const chooser = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const { entry, key = "" } = judged ?? {};
  const good = entry && "code" in entry ? entry : undefined;
  const isBad = Boolean(entry && !good);
  const answer = judged ? answerOf(judged) : "";
  const mark = judged && !isSecret() ? markOf(judged) : undefined;
  const isOfOtherProblem = mark && judged && isExcused(judged, otherProblem);
  const excuse = isOfOtherProblem && t(m.markOtherProblem, { problem: otherProblem ?? "" });
  const doubted = mark && judged && !excuse && isInDoubt(judged) && good?.stated;
  const tone = isDisputed(mark) && !excuse ? "bad" : "";

  function choose() {
    chooseBoard(index);
    if (state.board) revealPlayer();
  }
  /** @param {string | null} settled */
  function reply(settled) {
    chooser.current?.focus();
    correctAnswer(key, settled);
  }
  return (
    <div class="row">
      <Button ref={chooser} aria-current={index === state.index} onClick={choose}>
        <span>{index + 1}. </span>
        <span>{good && `${good.board.rows.length}×${good.board.rows[0].length} `}</span>
        <span class={isBad ? "bad" : ""}>{describeOurs(entry, judged?.outputs[state.problem])}</span>
      </Button>
      <input
        value={answer}
        readOnly={!good}
        hidden={isBad}
        placeholder={t(m.listStated)}
        aria-label={t(m.listStatedFor, { number: index + 1 })}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => correctAnswer(key, event.currentTarget.value)}
        onBlur={() => state.corrections[key]?.trim() === "" && correctAnswer(key, undefined)}
      />
      {doubted ? (
        <div class="doubt">
          <span>{t(m.listIsItAnswer, doubted)}</span>
          <Button onClick={() => reply(answer)}>{t(m.listConfirm)}</Button>
          <Button onClick={() => reply(null)}>{t(m.listDismiss)}</Button>
        </div>
      ) : (
        <small>
          <b class={mark === "right" ? "good" : tone}>{excuse || (mark && t(MARKS[mark]))}</b>{" "}
          <span>{good && `${mark ? "· " : ""}${describeOrigin(good.stated, state.corrections[key])}`}</span>
        </small>
      )}
    </div>
  );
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
