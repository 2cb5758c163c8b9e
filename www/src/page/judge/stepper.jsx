// Stepping through a recorded run: its board, its controls and its call stack. The editor shows the line.

import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { grouped } from "../../i18n/index.js";
import { Button, Select } from "../controls.jsx";
import { useChange } from "../render.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { chooseMarbles, recordFrom, stepTo } from "./debugging.js";
import { Publishing } from "./publishing.jsx";
import { Still } from "./still.jsx";

/** @import { Stepping } from "./debugging.js" */
/** @import { Frame, Outline, Place } from "../../engine/types.js" */

/** In pixels. A wide board shrinks to its column. */
const CELL = 36;

/** @param {Place | undefined} origin */
function goToOrigin(origin) {
  if (!origin) return toast(t(m.stepperNoOrigin));
  stepTo(origin.step === undefined ? { line: origin.line } : { step: origin.step });
}

/** @param {number} line Goes to its next run, or else round to its first. */
export function goToNextRun(line) {
  const { stepping } = state;
  if (!stepping || stepping.isDetached) return;
  const step = stepping.debugging.runs.nextVisit(stepping.run, stepping.step, line);
  if (step === undefined) toast(t(m.stepperNeverRuns, { line }));
  else stepTo({ step });
}

/** @param {HTMLElement} stack Scrolls it, and not the page, to the value that the step has changed. */
function revealChange(stack) {
  const box = stack.getBoundingClientRect();
  const value = stack.querySelector(".new")?.getBoundingClientRect();
  if (value && (value.top < box.top || value.bottom > box.bottom))
    stack.scrollTop += value.top - box.top - box.height / 2;
}

/** @param {{ stepping: Stepping }} props */
export function Stepper({ stepping }) {
  const { debugging, run, step } = stepping;
  const { runs } = debugging;
  const outline = useMemo(() => runs.outline(run), [runs, run]);
  const draw = useCallback(() => runs.figure(run, step), [runs, run, step]);
  const view = runs.view(run, step);
  const stack = useRef(/** @type {HTMLOListElement | null} */ (null));
  useChange([runs, run, step], () => stack.current && revealChange(stack.current));
  /** @param {number} marble */
  const askOfMarble = (marble) => goToOrigin(runs.marbleOrigin(run, step, marble));
  /** @param {number[]} cell */
  function askOfCell(cell) {
    const marble = view.marbles.findIndex((held) => `${held?.cell}` === `${cell}`);
    if (marble >= 0) askOfMarble(marble);
  }

  return (
    <div class="stepper part" data-step={step} data-line={view.line}>
      <Controls outline={outline} step={step} line={view.line} />
      <div class="machine">
        <div class="marbles">
          <Still draw={draw} cell={CELL} label={t(m.stepperBoard)} onPick={askOfCell} />
          {view.marbles.map((held, marble) => (
            <Button class={`value marble-${marble}`} hidden={!held} onClick={() => askOfMarble(marble)}>
              {held?.text}
            </Button>
          ))}
          {view.tilt && <p class="small path">{t(view.path ? m.stepperPath : m.stepperFirstTilt, view)}</p>}
          {view.hasRings && <p class="small">{t(m.codeRings)}</p>}
        </div>
        <ol ref={stack} class="stack" aria-label={t(m.stepperStack)} tabIndex={0}>
          {view.frames.map((frame, index) => (
            <StackFrame frame={frame} onAsk={(name) => goToOrigin(runs.origin(run, step, index, name))} />
          ))}
        </ol>
      </div>
      <p class="small">{t(view.followsGap ? m.stepperGap : m.stepperHelp)}</p>
      {(outline.isCut || outline.first > 0) && (
        <FurtherSteps outline={outline} canRecord={Boolean(debugging.submission)} />
      )}
      {(outline.tilts.length === 0 || outline.isChosen) && <Chooser stepping={stepping} />}
      <Publishing key={run} stepping={stepping} outline={outline} />
    </div>
  );
}

/** @param {{ outline: Outline, step: number, line: number }} props */
function Controls({ outline: { steps, tilts, states, first }, step, line }) {
  const last = steps - 1;
  /** @param {number} to */
  const go = (to) => stepTo({ step: Math.min(Math.max(to, 0), last) });
  /** @type {(unit: m.Message, before: number, after: number) => import("preact").VNode} */
  const jumps = (unit, before, after) => (
    <span class="jump">
      <Button aria-label={t(m.codeBack, { unit: t(unit) })} onClick={() => go(before)}>
        ‹
      </Button>
      {t(unit)}
      <Button aria-label={t(m.codeForward, { unit: t(unit) })} onClick={() => go(after)}>
        ›
      </Button>
    </span>
  );
  /** @type {(unit: m.Message, starts: number[]) => import("preact").ComponentChild} */
  const jumpsAmong = (unit, starts) =>
    starts.length > 0 &&
    jumps(unit, starts.findLast((start) => start < step) ?? 0, starts.find((start) => start > step) ?? last);
  const place = t(m.stepperPlace, { line, step: grouped(first + step), last: grouped(first + last) });
  return (
    <>
      <div class="actions jumps">
        {jumps(m.stepperByLine, step - 1, step + 1)}
        {jumpsAmong(m.codeByTilt, tilts)}
        {jumpsAmong(m.codeByState, states)}
      </div>
      <label class="scrub">
        <input
          type="range"
          max={last}
          value={step}
          aria-valuetext={place}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span class="small">{place}</span>
      </label>
    </>
  );
}

/** @param {{ frame: Frame, onAsk: (name: string) => void }} props */
const StackFrame = ({ frame: { name, line, variables }, onAsk }) => (
  <li>
    <h4>{t(m.stepperFrame, { name: name ? `${name}()` : t(m.stepperTopLevel), line })}</h4>
    {variables.map((variable) => (
      <Button
        key={variable.name}
        class={variable.isNew ? "value new" : "value"}
        onClick={() => onAsk(variable.name)}
      >
        {variable.text}
      </Button>
    ))}
  </li>
);

/** @param {{ outline: Outline, canRecord: boolean }} props */
function FurtherSteps({ outline: { next, isCut }, canRecord }) {
  const [isBusy, setBusy] = useState(false);
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    const first = Number(new FormData(event.currentTarget).get("first"));
    setBusy(true);
    const isFound = await recordFrom(first).finally(() => setBusy(false));
    if (!isFound) toast(t(m.stepperNoSuchStep, { step: grouped(first) }));
  }
  return (
    <form class="actions further" onSubmit={submit}>
      {isCut && <span class="small">{t(m.stepperCut)}</span>}
      {canRecord && (
        <>
          <input
            key={next}
            name="first"
            type="number"
            min={0}
            max={1e9}
            required
            defaultValue={`${next}`}
            aria-label={t(m.stepperFromStep)}
          />
          <button type="submit" disabled={isBusy}>
            {t(m.stepperRecordFrom)}
          </button>
        </>
      )}
    </form>
  );
}

const COORDINATES = [m.traceRedRow, m.traceRedColumn, m.traceBlueRow, m.traceBlueColumn];

/** @param {{ stepping: Stepping }} props For a program whose tilts we couldn't find, so that its marbles are in doubt. */
function Chooser({ stepping }) {
  const { runs } = stepping.debugging;
  const numbers = useMemo(() => runs.numbers(), [runs]);
  const [chosen, choose] = useState(numbers.slice(0, COORDINATES.length));
  return (
    <details class="chooser" hidden={numbers.length < COORDINATES.length}>
      <summary>{t(m.traceChoose)}</summary>
      <div class="actions">
        {COORDINATES.map((label, index) => (
          <label class="field">
            <span>{t(label)}</span>
            <Select
              label={t(label)}
              choices={numbers.map((name) => [name, name])}
              value={chosen[index]}
              onChange={(name) => choose(chosen.with(index, name))}
            />
          </label>
        ))}
        <Button onClick={() => chooseMarbles(chosen)}>{t(m.traceUseThese)}</Button>
      </div>
    </details>
  );
}
