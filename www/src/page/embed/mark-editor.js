// The preview, with the tools for drawing marks on it. It lasts while each new picture is made.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { LONGEST_LABEL, MOST_MARKS, partsOf, sizeOf } from "../../shared/marks.js";
import { optionsOf, selectField, textField } from "../fields.js";
import { button, handingFocus, t } from "../ui.js";
import { markPad } from "./mark-pad.js";

/** @import { BoardBox, Mark } from "../../engine/types.js" */
/** @import { Cell } from "./mark-pad.js" */

const TOOLS = {
  ring: m.marksRing,
  arrow: m.marksArrow,
  label: m.marksLabel,
  red: m.marksRed,
  blue: m.marksBlue,
};

/** @param {Mark} mark */
function describe(mark) {
  const { kind, cells, text, step } = partsOf(mark);
  const tool = /** @type {keyof typeof TOOLS} */ (kind === "ghost" ? text : kind);
  if (kind !== "label" && !(tool in TOOLS)) return JSON.stringify(mark);
  const places = [cells.slice(0, 2), cells.slice(2)].filter((cell) => cell.length > 0);
  const what = `${kind === "label" ? `“${text}”` : t(TOOLS[tool])} ${places.map((cell) => `(${cell.join(", ")})`).join(" → ")}`;
  return step === undefined ? what : `${what} · ${t(m.marksStep, { step })}`;
}

/**
 * @param {string} board
 * @param {Mark[]} marks
 * @param {() => void} onChange
 */
export function markEditor(board, marks, onChange) {
  let tool = "ring";
  /** @type {Cell | undefined} The first of an arrow's two clicks. */
  let tail;
  /** @type {BoardBox[]} */
  let boxes = [];
  /** @type {ReturnType<typeof markPad>[]} */
  const pads = [];

  const tools = Object.entries(TOOLS).map(([value, name]) => button(t(name), () => choose(value), { value }));
  const words = textField(t(m.marksText), { maxlength: LONGEST_LABEL });
  const scope = selectField(t(m.marksScope), {});
  const hint = h("p", { class: "file-note", "aria-live": "polite" });
  const [picture, list] = [h("div"), h("div", { class: "chips" })];
  const frame = h("div", { class: "preview" }, picture);
  const bar = h(
    "div",
    { class: "mark-tools" },
    h("div", { class: "segments", role: "group", "aria-label": t(m.marksTools) }, ...tools),
    words.root,
    scope.root,
    hint,
  );

  /** @param {string} chosen */
  function choose(chosen) {
    tool = frame.dataset.tool = chosen;
    for (const control of tools) control.setAttribute("aria-pressed", `${control.value === tool}`);
    words.root.hidden = tool !== "label";
    if (tool === "label") words.input.focus();
    letGo();
  }
  function letGo() {
    tail = undefined;
    for (const pad of pads) pad.hold();
    setText(hint, t(tool === "arrow" ? m.marksArrowHint : m.marksHint));
  }
  function listMarks() {
    const chip = (/** @type {Mark} */ mark) =>
      button(`${describe(mark)} ✕`, () => change(marks.filter((other) => other !== mark)), {
        "aria-label": t(m.marksRemove, { mark: describe(mark) }),
      });
    handingFocus(list, tools[0], () => list.replaceChildren(...marks.map(chip)));
  }
  /** @param {Mark[]} changed */
  function change(changed) {
    letGo();
    if (changed.length > MOST_MARKS) return setText(hint, t(m.errorMarks, { most: MOST_MARKS }));
    marks = changed;
    listMarks();
    onChange();
  }

  /** @param {number} index of its box */
  function newPad(index) {
    /** @param {Mark} drawn Drawing a mark again takes it away. */
    const toggle = (drawn) => {
      const step = scope.input.value === "here" ? boxes[index].step : scope.input.value || null;
      const mark = { ...drawn, ...(step !== null && { step: Number(step) }) };
      const others = marks.filter((other) => describe(other) !== describe(mark));
      change(others.length < marks.length ? others : [...marks, mark]);
    };
    /** @param {Cell} cell */
    function pick(cell) {
      const text = words.input.value.trim();
      if (tool === "ring") toggle({ ring: cell });
      else if (tool === "red" || tool === "blue") toggle({ ghost: cell, color: tool });
      else if (tool === "label" && text) toggle({ label: cell, text });
      else if (tool === "label") setText(hint, t(m.marksNeedsText));
      else if (`${tail}` === `${cell}`) letGo();
      else if (tail) toggle({ arrow: [tail, cell] });
      else {
        tail = cell;
        pads[index].hold(cell);
      }
    }
    return markPad(sizeOf(board), {
      pick,
      drag: (from, to) => toggle({ arrow: [from, to] }),
      erase: (cell) => change(marks.filter((mark) => `${partsOf(mark).cells.slice(0, 2)}` !== `${cell}`)),
    });
  }

  /**
   * @param {BoardBox[]} placed where the picture has its boards
   * @param {number[]} steps those that it shows
   */
  function place(placed, steps) {
    const [isSheet, wasSheet] = [placed, boxes].map((all) => new Set(all.map((box) => box.step)).size > 1);
    boxes = placed;
    bar.hidden = boxes.length === 0;
    for (const pad of pads.splice(boxes.length)) pad.root.remove();
    boxes.forEach((box, i) => {
      pads[i] ??= newPad(i);
      if (!pads[i].root.parentNode) frame.append(pads[i].root);
      for (const side of /** @type {const} */ (["left", "top", "width", "height"]))
        pads[i].root.style[side] = `${box[side] * 100}%`;
    });
    const chosen = isSheet && !wasSheet ? "here" : scope.input.value;
    scope.input.replaceChildren(
      ...optionsOf({ "": t(m.marksAllSteps), ...(isSheet && { here: t(m.marksHere) }) }, chosen),
      ...optionsOf(Object.fromEntries(steps.map((step) => [step, t(m.marksStep, { step })])), chosen),
    );
  }

  /** @param {Element} content an image, a player or a frame */
  const show = (content) => picture.replaceChildren(content);

  choose(tool);
  listMarks();
  return { root: h("div", { class: "easel" }, bar, frame, list), frame, show, place, marks: () => marks };
}
