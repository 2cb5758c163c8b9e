// Sharing a recorded run: the author's choice of steps and variables, and their own sentences.

import { useMemo, useState } from "preact/hooks";
import * as m from "#messages";
import { showSharing } from "../actions.js";
import { linkTo } from "../addresses.js";
import { writeBlock } from "../block.js";
import { Button, Check } from "../controls.jsx";
import { addToPost } from "../share/screen.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { firstTiltOf } from "./debugging.js";

/** @import { Excerpt } from "../../engine/types.js" */

/** Round a fault, or a step that the author has gone to, an excerpt has this many steps on each side. */
const USUAL_REACH = 30;

/** @type {WeakMap<object, Partial<Excerpt>[]>} By run, so that what was typed outlasts a look at another. */
const choices = new WeakMap();

/** @param {{ stepping: import("./debugging.js").Stepping, outline: import("../../engine/types.js").Outline }} props */
export function Publishing({ stepping: { debugging, run, step, story, hasMoved }, outline }) {
  const { runs } = debugging;
  const [chosen, setChosen] = useState(choices.get(runs)?.[run] ?? {});
  const around = {
    from: Math.max(step - USUAL_REACH, 0),
    to: Math.min(step + USUAL_REACH, outline.steps - 1),
  };
  const hasFault = useMemo(() => runs.stories("")[story]?.line !== undefined, [runs, story]);
  const firstTilt = useMemo(() => firstTiltOf(runs, run), [runs, run]);
  const usual = hasMoved || hasFault ? around : (firstTilt ?? around);
  /** @type {Excerpt} */
  const wanted = { ...usual, variables: outline.changing, notes: {}, ...chosen };
  const { from, to, variables, notes } = wanted;

  /** @param {Partial<Excerpt>} changes */
  function choose(changes) {
    choices.set(runs, Object.assign(choices.get(runs) ?? [], { [run]: { ...chosen, ...changes } }));
    setChosen({ ...chosen, ...changes });
  }
  /** @param {string} text A sentence is never left outside the excerpt. */
  const writeNote = (text) =>
    choose({ notes: { ...notes, [step]: text }, from: Math.min(from, step), to: Math.max(to, step) });
  /** @param {(attributes: import("../state.js").Attributes) => void} use */
  function withExcerpt(use) {
    try {
      const recording = runs.excerpt(run, wanted, state.lang);
      use({ mode: "code", board: outline.board, problem: `${state.problem}`, lang: state.lang, recording });
    } catch (error) {
      toast(`${Object(error).message ?? error}`);
    }
  }
  const share = () =>
    withExcerpt((attributes) =>
      showSharing({ form: "link", link: linkTo(attributes), block: writeBlock(attributes) }),
    );

  return (
    <details class="publishing">
      <summary>{t(m.walkShare)}</summary>
      <div class="part">
        <div class="actions">
          <Button onClick={() => choose({ from: step, to: Math.max(step, to) })}>{t(m.walkFromHere)}</Button>
          <Button onClick={() => choose({ from: Math.min(step, from), to: step })}>{t(m.walkToHere)}</Button>
          <span>{t(m.walkRange, { from: outline.first + from, to: outline.first + to })}</span>
        </div>
        <label class="field">
          <span>{t(m.walkNote, { step: outline.first + step })}</span>
          <input
            maxLength={500}
            value={notes[step] ?? ""}
            onInput={(event) => writeNote(event.currentTarget.value)}
          />
        </label>
        <div class="actions" role="group" aria-label={t(m.traceVariables)}>
          {outline.names.map((name) => (
            <Check
              label={name}
              checked={variables.includes(name)}
              onChange={(isOn) =>
                choose({
                  variables: isOn ? [...variables, name] : variables.filter((other) => other !== name),
                })
              }
            />
          ))}
        </div>
        <div class="actions">
          <Button class="primary" onClick={share}>
            {t(m.walkShareGo)}
          </Button>
          <Button onClick={() => withExcerpt((attributes) => addToPost(writeBlock(attributes)))}>
            {t(m.postAdd)}
          </Button>
        </div>
      </div>
    </details>
  );
}
