// mode="code": a recording of someone's own program, beside the board. Nothing is run.

import * as m from "#messages";
import { draw, listing } from "../../engine/lessons.js";
import { h, setText } from "../../shared/dom.js";
import { iconButton } from "../../shared/icons.js";
import codeStyles from "../code.inline.css";
import { headline } from "../headline.js";
import { narrator } from "../narrator.js";
import { holder, Stage } from "../stage.js";
import { transport } from "../transport.js";

/** @import { Context } from "../context.js" */

/** @param {Record<string, string>} options */
const listingOf = ({ recording = "", lang }) => listing(recording, lang);

/** @type {import("../view.js").View} */
export default { show, styles: [codeStyles], defaultBoard: (options) => listingOf(options).board };

/** @param {Context} context */
async function show(context) {
  const { options, clock, t } = context;
  const { board, lines, stepLines, tilts, states, fault, hasRings, remark } = listingOf(options);
  const figure = await draw("code", context);
  if (!holder(context)(figure)) return;

  const [head, stage, story] = [headline(context), new Stage(context), narrator(context)];
  const rows = lines.map(rowOf);
  const source = h(
    "div",
    { class: "source", role: "group", tabindex: 0, "aria-label": t(m.codeSource) },
    h("div", {}, rows),
  );
  const variables = h("div", {
    class: "variables",
    role: "group",
    tabindex: 0,
    "aria-label": t(m.traceVariables),
  });
  const legend = h("p", { class: "remark" });

  /** @type {HTMLElement | undefined} */
  let lit;
  function reveal() {
    keepInView(source, lit);
    keepInView(variables, variables.querySelector("mark"));
  }
  const observer = new ResizeObserver(reveal);
  observer.observe(source);
  context.signal.addEventListener("abort", () => observer.disconnect());

  let shown = -1;
  clock.watchers.push(() => {
    const step = clock.current;
    if (shown === step) return;
    shown = step;
    stage.draw(step);
    lit?.removeAttribute("aria-current");
    lit = rows[stepLines[step] - 1];
    lit.setAttribute("aria-current", "step");
    source.classList.toggle("faulty", step === fault);
    variables.replaceChildren(
      ...stage.caption.memory.map(({ text, isCurrent }) => h(isCurrent ? "mark" : "span", {}, text)),
    );
    reveal();
    setText(legend, step === fault && hasRings ? t(m.codeRings) : remark);
    story.tell(step, stage.sentence);
    story.line.classList.toggle("own", stage.caption.isAuthors);
  });
  context.changes = () => ({ board });

  const controls = transport(context, head, [stage]);
  const [byTilt, byState] = [jumps(context, m.codeByTilt, tilts), jumps(context, m.codeByState, states)];
  Object.assign(context.keys, { ArrowUp: byTilt.back, ArrowDown: byTilt.forward });
  const toFault =
    fault === undefined
      ? []
      : [h("button", { type: "button", onclick: () => clock.seek(fault) }, t(m.codeToFault))];
  head.say([t(m.codeTitle)]);
  context.show(
    head.root,
    h("div", { class: "recording" }, story.root, stage.root, stage.positions, variables, source, legend),
    controls,
    h("div", { class: "controls jumps" }, byTilt.root, byState.root, ...toFault),
  );
  stage.load(figure);
  clock.beats = figure.data().beats;
  clock.seek(0);
}

/** @param {[kind: string, text: string][]} tokens */
function rowOf(tokens) {
  const parts = tokens.map(([kind, text]) =>
    /^(name|space|sign)$/.test(kind) ? text : h("span", { class: kind }, text),
  );
  const row = h("div", {}, parts);
  const indent = tokens[0]?.[0] === "space" ? tokens[0][1].length : 0;
  row.style.setProperty("--indent", `${indent}ch`);
  return row;
}

/** @type {(box: HTMLElement, item?: HTMLElement | null) => void} The box stays still until the item leaves it. */
function keepInView(box, item) {
  if (!item) return;
  const { offsetTop: top, offsetHeight: height } = item;
  if (top < box.scrollTop || top + 2 * height > box.scrollTop + box.clientHeight)
    box.scrollTop = top - box.clientHeight / 2;
}

/**
 * Buttons that go back and forward by more than a line.
 * @param {Context} context
 * @param {m.Message} unit
 * @param {number[]} starts
 */
function jumps({ clock, t }, unit, starts) {
  const back = () => clock.seek(starts.filter((step) => step < clock.current).pop() ?? 0);
  const forward = () => clock.seek(starts.find((step) => step > clock.current) ?? Infinity);
  const root = h(
    "span",
    { class: "jump", hidden: starts.length === 0 },
    iconButton("back", t(m.codeBack, { unit: t(unit) }), back),
    t(unit),
    iconButton("forward", t(m.codeForward, { unit: t(unit) }), forward),
  );
  return { root, back, forward };
}
