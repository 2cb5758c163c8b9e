// The figure's tree, in a pane that scrolls. A tree can be wider than any canvas, so only the part in sight is painted.

import * as m from "#messages";
import { h } from "../../dom.js";
import { colorsOf, pen } from "../../stage.js";

/** @import { Drawing, Spot } from "../../../engine/types.js" */

const PANEL = 1;
/** CSS pixels to one unit of the figure. */
const UNIT = 40;
/** How far from a node's centre a press still chooses it, in those units. */
const REACH = 0.45;

/**
 * @param {import("../../context.js").Context} context
 * @param {(step: number) => void} onChoose
 */
export function treePane({ restylers, signal, t }, onChoose) {
  const canvas = h("canvas");
  const extent = h("div", {}, canvas);
  const root = h("div", { class: "tree", role: "img", tabindex: 0, "aria-label": t(m.searchTree) }, extent);
  /** @type {Drawing | undefined} */
  let drawing;
  /** @type {Spot[]} */
  let spots = [];
  let [step, width] = [0, 0];

  /** Where the tree's corner is in the pane, in units. A narrow tree is centred. */
  const corner = () => [
    (Math.max((root.clientWidth - width) / 2, 0) - root.scrollLeft) / UNIT,
    -root.scrollTop / UNIT,
  ];

  function paint() {
    if (!drawing || signal.aborted) return;
    const [colors, [x, y]] = [colorsOf(root), corner()];
    canvas.width = root.clientWidth * devicePixelRatio;
    canvas.height = root.clientHeight * devicePixelRatio;
    canvas.style.width = `${root.clientWidth}px`;
    drawing.paintBackdrop(PANEL, pen(canvas), UNIT * devicePixelRatio, colors.isDark, colors);
    drawing.paint(PANEL, pen(canvas), step, x, y);
  }

  /** @param {number} next */
  function show(next) {
    if (!drawing) return;
    const size = drawing.size(PANEL, next);
    [step, width, spots] = [next, size.x * UNIT, drawing.caption(PANEL, next).spots];
    Object.assign(extent.style, { width: `${width}px`, height: `${size.y * UNIT}px` });
    const { x, y } = (spots.find((spot) => spot.isCurrent) ?? spots[0]).center;
    root.scrollTo(
      follow(x * UNIT, root.scrollLeft, root.clientWidth),
      follow(y * UNIT, root.scrollTop, root.clientHeight),
    );
    paint();
  }

  /** @param {MouseEvent} event */
  function spotUnder({ offsetX, offsetY }) {
    const [x, y] = corner();
    const gap = (/** @type {Spot} */ { center }) =>
      Math.hypot(center.x + x - offsetX / UNIT, center.y + y - offsetY / UNIT);
    return spots.filter((spot) => gap(spot) < REACH).sort((a, b) => gap(a) - gap(b))[0];
  }

  canvas.addEventListener("pointermove", (event) => {
    canvas.title = spotUnder(event)?.name ?? "";
  });
  canvas.addEventListener("click", (event) => {
    const spot = spotUnder(event);
    if (spot) onChoose(spot.step);
  });
  root.addEventListener("scroll", paint);
  restylers.push(paint);
  const observer = new ResizeObserver(paint);
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());

  /** @type {(next: Drawing, step: number) => void} */
  const load = (next, step) => {
    drawing = next;
    show(step);
  };
  return { root, load, show };
}

/**
 * The scroll position that keeps a node in sight. One that is in sight already stays where it was pressed.
 * @type {(at: number, scrolled: number, room: number) => number}
 */
const follow = (at, scrolled, room) =>
  at > scrolled + UNIT / 4 && at < scrolled + room - UNIT / 2 ? scrolled : at - room / 2;
