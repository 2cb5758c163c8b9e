// A figure's tree or graph, which Rust fits to this pane. A node is chosen by pointer or by the arrow keys.

import { h } from "../../shared/dom.js";
import { colorsOf, pen } from "../stage.js";

/** @import { FigureHandle, Spot } from "../../engine/types.js" */

const PANEL = 1;
/** The size of one of the diagram's units, in the pane's ems. */
const UNIT = 2.6;
/** How far from a node's centre a press still chooses it, in those units. A finger is wider than a node. */
const REACH = 1;
/** @type {Record<string, string>} */
const SIDEWAYS = {
  ArrowLeft: "ArrowUp",
  ArrowRight: "ArrowDown",
  ArrowUp: "ArrowLeft",
  ArrowDown: "ArrowRight",
};

/**
 * @param {import("../context.js").Context} context
 * @param {{ label: string, isSideways?: boolean, onChoose: (step: number) => void }} options a sideways one gets deeper to the right
 */
export function diagramPane({ restylers, signal }, { label, isSideways, onChoose }) {
  const canvas = h("canvas");
  const root = h("div", { class: "tree", role: "application", tabindex: 0, "aria-label": label }, canvas);
  /** @type {FigureHandle | undefined} */
  let figure;
  /** @type {Spot[]} */
  let spots = [];
  let [step, unit] = [0, 1];

  function paint() {
    const { clientWidth: width, clientHeight: height } = root;
    if (!figure || signal.aborted || !width) return;
    const colors = colorsOf(root);
    unit = UNIT * colors.em;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    figure.fit(PANEL, width / unit, height / unit);
    figure.paintBackdrop(PANEL, pen(canvas), unit * devicePixelRatio, colors.isDark, colors.chosen);
    figure.paint(PANEL, pen(canvas), step, 0, 0);
    ({ spots } = figure.caption(PANEL, step));
  }

  /** @param {MouseEvent} event */
  function spotUnder({ offsetX, offsetY }) {
    const gap = (/** @type {Spot} */ { center }) =>
      Math.hypot(center.x - offsetX / unit, center.y - offsetY / unit);
    return spots.filter((spot) => gap(spot) < REACH).sort((a, b) => gap(a) - gap(b))[0];
  }

  canvas.addEventListener("pointermove", (event) => {
    canvas.title = spotUnder(event)?.name ?? "";
  });
  canvas.addEventListener("click", (event) => {
    const spot = spotUnder(event);
    if (spot) onChoose(spot.step);
  });
  root.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey || event.metaKey) return;
    // Elsewhere in the player these keys step.
    event.stopPropagation();
    event.preventDefault();
    const spot = neighbour(spots, isSideways ? SIDEWAYS[event.key] : event.key);
    if (spot) onChoose(spot.step);
  });
  restylers.push(paint);
  const observer = new ResizeObserver(paint);
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());

  /** @type {(nextStep: number, next?: FigureHandle) => void} */
  const show = (nextStep, next = figure) => {
    [figure, step] = [next, nextStep];
    paint();
  };
  return { root, show };
}

/**
 * From the current node: its parent, its first child, or the next node at its depth.
 * @type {(spots: Spot[], key: string) => Spot | undefined}
 */
function neighbour(spots, key) {
  const current = spots.find((spot) => spot.isCurrent) ?? spots[0];
  const { moves } = current;
  const level = (/** @type {number} */ depth) =>
    spots.filter((spot) => spot.moves.length === depth).sort((a, b) => a.center.x - b.center.x);
  if (key === "ArrowUp") return spots.find((spot) => spot.moves === moves.slice(0, -1));
  const deeper = level(moves.length + 1);
  if (key === "ArrowDown") return deeper.find((spot) => spot.moves.startsWith(moves)) ?? deeper[0];
  const own = level(moves.length);
  return own[own.indexOf(current) + (key === "ArrowLeft" ? -1 : 1)];
}
