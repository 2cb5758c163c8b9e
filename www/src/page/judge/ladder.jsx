// From one tilt to the last problem, with a mark on each rung that has been passed.

import { useRef } from "preact/hooks";
import * as m from "#messages";
import { chooseRung } from "../actions.js";
import { Button } from "../controls.jsx";
import { useChange } from "../render.js";
import { PROBLEM_NAMES } from "../shell/problem-select.jsx";
import { state } from "../state.js";
import { t } from "../ui.js";
import { ONE_TILT, passed, rungOf, rungs } from "./rungs.js";

/** @param {string} rung */
export const rungName = (rung) => (rung === ONE_TILT ? t(m.ladderTilt) : rung);

/** @param {{ rung: string, number: number }} props */
function Rung({ rung, number }) {
  const isPassed = passed.has(rung);
  const name = t(rung === ONE_TILT ? m.ladderTiltHint : PROBLEM_NAMES[Number(rung)]);
  const inBrackets = name.replace(/.*\(|\)/g, "");
  return (
    <li>
      <Button
        value={rung}
        class={isPassed ? "passed" : ""}
        aria-pressed={rungOf(state) === rung}
        onClick={() => chooseRung(rung)}
      >
        <span class="mark" aria-hidden="true">
          {isPassed ? "✓" : number}
        </span>
        <b>{rungName(rung)}</b>
        <small>{inBrackets}</small>
        <span class="unseen">{isPassed && `, ${t(m.ladderPassed)}`}</span>
      </Button>
    </li>
  );
}

export function Ladder() {
  const root = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  // The first rung is no problem, so only the ladder can show that it is chosen.
  useChange([state.isOneTilt], () => state.isOneTilt && root.current?.setAttribute("open", ""));
  return (
    <details class="course" ref={root}>
      <summary>{t(m.ladderOpen)}</summary>
      <ol class="ladder" aria-label={t(m.ladderLabel)}>
        {rungs().map((rung, index) => (
          <Rung key={rung} rung={rung} number={index + 1} />
        ))}
      </ol>
    </details>
  );
}
