// Stepping through a Python program on its counterexample, with its marbles on the board.

import * as m from "#messages";
import { grouped } from "../../i18n/index.js";
import { h, setText } from "../../shared/dom.js";
import { icon } from "../../shared/icons.js";
import { prefersStillness } from "../../shared/playback.js";
import { stepTo } from "../actions.js";
import { state, watch } from "../state.js";
import { button, labelled, setEnabled, t } from "../ui.js";
import { part } from "./part.js";
import { paintStill } from "./still.js";
import { closeTrace, openTrace } from "./tracing.js";

/** @import { Trace } from "../../runners/python/index.js" */

/** @type {Map<string, m.Message>} */
const JUMPS = new Map([
  ["unreachable", m.traceUnreachable],
  ["wrong-result", m.traceWrongResult],
  ["unexplored", m.traceUnexplored],
  ["untried", m.traceUntried],
  ["missed-win", m.traceMissedWin],
  ["false-win", m.traceFalseWin],
  ["crashed", m.traceCrashed],
  ["endless", m.traceEndless],
]);
const COORDINATES = [m.traceRedRow, m.traceRedColumn, m.traceBlueRow, m.traceBlueColumn];

export function startStepper() {
  const here = () => state.tracing?.step ?? 0;
  const slider = labelled(
    h("input", { type: "range", min: 0, oninput: () => stepTo(Number(slider.value)) }),
    m.playerPosition,
    "aria-label",
  );
  const back = labelled(
    h("button", { type: "button", onclick: () => stepTo(here() - 1) }, icon("back")),
    m.playerBack,
    "aria-label",
  );
  const forward = labelled(
    h("button", { type: "button", onclick: () => stepTo(here() + 1) }, icon("forward")),
    m.playerForward,
    "aria-label",
  );
  const jump = labelled(
    button("", () => stepTo(state.tracing?.trace?.jump?.step ?? 0), { class: "primary" }),
    m.traceJump,
  );
  const [status, finding, names] = [
    h("p", { role: "status" }),
    h("p", { class: "note", role: "status" }),
    h("p", { class: "names" }),
  ];
  const canvas = labelled(h("canvas", { role: "img" }), m.traceHeld, "aria-label");
  const player = h("marble-escape", { playground: "none", controls: "none", loop: true, autoplay: true });
  const truth = h("div", { class: "part truth" }, labelled(h("h3"), m.traceTruth));
  const variables = h("ul", { class: "variables" });
  const [remarks, chooser] = [part("remarks"), part("chooser")];
  const body = h(
    "div",
    { class: "part" },
    h("div", { class: "actions steps" }, back, forward, slider, jump),
    finding,
    h(
      "div",
      { class: "pair" },
      h("div", { class: "part held" }, labelled(h("h3"), m.traceHeld), canvas, names),
      truth,
    ),
    labelled(h("h3"), m.traceVariables),
    variables,
    chooser.root,
  );
  const title = labelled(h("h2", { tabindex: -1 }), m.traceTitle);
  const head = h("div", { class: "field-head" }, title, labelled(button("", closeTrace), m.traceClose));
  const root = h("section", { class: "panel stepper", onkeydown }, head, status, remarks.root, body);

  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !(target instanceof HTMLInputElement || target instanceof HTMLSelectElement))
      stepTo(here() + by);
  }

  watch(
    (s) => [s.tracing, s.lang, s.theme],
    () => {
      const { tracing, lang, theme } = state;
      const [trace, wasHidden, wasWaiting] = [tracing?.trace, root.hidden, body.hidden];
      [root.hidden, body.hidden] = [!tracing, !trace];
      if (wasHidden && tracing) title.focus({ preventScroll: true });
      if (tracing && (wasHidden || wasWaiting))
        requestAnimationFrame(() => title.scrollIntoView({ block: "nearest" }));
      remarks.show([trace?.isCut, trace?.hasMarbles, Boolean(trace?.jump)], () =>
        trace ? remarksOn(trace) : [],
      );
      if (!tracing || !trace) return setText(status, t(tracing?.hasFailed ? m.traceFailed : m.traceWorking));

      const [{ step: at, board }, total] = [tracing, trace.steps.length];
      const { line, call, marbles, variables: shown } = trace.steps[at];
      setText(status, t(m.traceStep, { step: grouped(at + 1), total: grouped(total), line }));
      [slider.max, slider.value] = [`${total - 1}`, `${at}`];
      setEnabled(back, at > 0);
      setEnabled(forward, at < total - 1);
      jump.hidden = !trace.jump;

      paintStill(canvas, { board, red: marbles[0]?.[0], blue: marbles[1]?.[0], side: 230 });
      const sentences = marbles.flatMap((held, i) =>
        held
          ? [
              t(m.traceMarble, {
                marble: t(i ? m.cellBlue : m.cellRed),
                names: held[1].join(", "),
                cell: `(${held[0].join(", ")})`,
              }),
            ]
          : [],
      );
      setText(names, sentences.join("\n") || (trace.hasMarbles ? t(m.traceNotYet) : ""));
      const before = new Set(
        trace.steps.findLast((step, i) => i < at && step.call === call)?.variables ?? shown,
      );
      variables.replaceChildren(
        ...shown.map((id) => h("li", { class: !before.has(id) && "changed" }, `${trace.texts[id]}`)),
      );
      chooser.show([trace.slots, trace.hasMarbles], () => [chooserFor(trace, tracing.chosen)]);

      const reached = trace.jump?.step === at ? trace.jump : undefined;
      const message = JUMPS.get(reached?.kind ?? "");
      finding.hidden = !message;
      setText(finding, message ? t(message) : "");
      truth.hidden = !reached?.board || !reached.move;
      if (truth.hidden) return player.remove();
      for (const [name, value] of Object.entries({
        board: reached?.board,
        moves: reached?.move,
        // It won't play by itself for such a reader, and the point is where the tilt ends.
        step: prefersStillness() ? 1 : "",
        lang,
        theme,
      }))
        player.setAttribute(name, `${value}`);
      if (!player.parentNode) truth.append(player);
    },
  );
  return root;
}

/** @param {Trace} trace */
function remarksOn({ isCut, hasMarbles, jump, steps }) {
  const remarks = [
    isCut && t(m.traceCut, { total: grouped(steps.length) }),
    !hasMarbles && t(m.traceNotFound),
    hasMarbles && !jump && t(m.traceNoJump),
  ];
  return remarks.flatMap((remark) => (remark ? h("p", { class: "note" }, remark) : []));
}

/** @type {(trace: Trace, chosen?: string[]) => HTMLElement} */
function chooserFor({ slots, hasMarbles }, chosen = []) {
  const selects = COORDINATES.map((_, i) =>
    h("select", {}, ...slots.map((name) => h("option", { selected: name === chosen[i] }, `${name}`))),
  );
  const fields = selects.map((select, i) => h("label", {}, t(COORDINATES[i]), select));
  const use = button(t(m.traceUseThese), () => openTrace(selects.map(({ value }) => value)));
  return h(
    "details",
    { open: !hasMarbles },
    h("summary", {}, t(m.traceChoose)),
    h("div", { class: "actions" }, ...fields, use),
  );
}
