// The four directions as (dy, dx), each with its index in the order in which they are tried.

import { h, setText } from "../shared/dom.js";
import { axesOf } from "./settings.js";

/** @param {import("./context.js").Context} context */
export function compass({ clock, options }) {
  const [row, col] = axesOf(options);
  const points = [..."LRUD"].map((move) => h("span", { "data-move": move }));
  const change = row.length + col.length > 2 ? "Δ" : "d";
  const root = h(
    "div",
    { class: "compass", hidden: true },
    ...points,
    h("span", {}, `(${change}${row}, ${change}${col})`),
  );
  clock.watchers.push(() => {
    if (root.hidden) return;
    const move = clock.beats[clock.current - 1]?.move;
    for (const point of points) point.setAttribute("aria-current", `${point.dataset.move === move}`);
  });

  /** @param {import("../engine/types.js").Figure} figure */
  function load({ compass: lines }) {
    root.hidden = lines.length === 0;
    for (const [i, line] of lines.entries()) setText(points[i], line);
  }
  return { root, load };
}
