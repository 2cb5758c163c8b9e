// The fields for the board's rows and columns.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { state, watch } from "../state.js";
import { labelled, t, toast } from "../ui.js";
import { apply, chosenRows } from "./board.js";
import { cropsAnything, hasRoom, resize } from "./edits.js";

const SIDES = { min: 3, max: 128 };

export function sizeFields() {
  /** A run of resizes works from the board that it began with, so that growing gives back what shrinking took. */
  let run = { original: [""], result: "" };
  const inputs = [0, 1].map((axis) =>
    h("input", {
      type: "number",
      ...SIDES,
      oninput: () => inputs[axis].removeAttribute("data-applied"),
      onchange: () => change(axis),
    }),
  );

  /** @param {number} axis */
  function change(axis) {
    const rows = chosenRows();
    if (!rows) return;
    const input = inputs[axis];
    const [height, width] = [rows.length, rows[0].length].with(axis, input.valueAsNumber);
    const original = run.result === state.board ? run.original : rows;
    if (!input.validity.valid || input.value === "") {
      toast(t(m.drawSides, SIDES));
    } else if (!hasRoom(original, height, width)) {
      toast(t(m.drawNoRoom, { rows: height, cols: width }));
    } else if (apply(resize(original, height, width), {})) {
      run = { original, result: state.board };
      toast(cropsAnything(original, height, width) ? t(m.drawCropped) : "");
    }
    show();
  }

  function show() {
    const rows = chosenRows();
    for (const [axis, input] of inputs.entries()) {
      const value = rows ? `${[rows.length, rows[0].length][axis]}` : "";
      input.readOnly = !rows;
      // With nothing typed since, Ctrl+Z here undoes the edit of the board.
      input.toggleAttribute("data-applied", true);
      // Writing the same value again would drop the selection that Tab has just made.
      if (input.value !== value) input.value = value;
    }
  }
  watch(({ board }) => [board], show);
  return [m.drawRows, m.drawColumns].map((name, axis) =>
    h("label", {}, labelled(h("span"), name), " ", inputs[axis]),
  );
}
