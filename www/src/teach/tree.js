// The search tree, drawn from the events so far. A node's name is its moves from the start.

import { h, svg } from "../dom.js";

/** @import { Ending, TraceEvent } from "../types" */

const PITCH = { x: 21, y: 36 };
const RADIUS = 9;
const MARGIN = 18;

/** So that endings differ by more than colour. */
export const MARKS = {
  open: "",
  seen: "↺",
  lost: "✕",
  still: "–",
  "too-deep": "↓",
  "no-better": "≥",
  won: "★",
};

/**
 * Leaves sit side by side in L, R, U, D order, and each parent is centred over its children.
 * @param {Map<string, Ending>} nodes
 */
function layOut(nodes) {
  /** @type {Map<string, { x: number, y: number }>} */
  const places = new Map();
  let leaves = 0;
  /** @type {(moves: string) => number} */
  const place = (moves) => {
    const children = [..."LRUD"].filter((move) => nodes.has(moves + move)).map((move) => place(moves + move));
    const x = children.length
      ? (children[0] + children[children.length - 1]) / 2
      : MARGIN + leaves++ * PITCH.x;
    places.set(moves, { x, y: MARGIN + moves.length * PITCH.y });
    return x;
  };
  place("");
  const depth = Math.max(...[...nodes.keys()].map((moves) => moves.length));
  return {
    places,
    width: 2 * MARGIN + (leaves - 1) * PITCH.x,
    height: 2 * MARGIN + depth * PITCH.y + RADIUS,
  };
}

/**
 * @param {import("./strings.js").Words} words
 * @param {(event: TraceEvent) => void} onChoose
 */
export function tree(words, onChoose) {
  const root = h("div", { class: "tree", role: "img", tabindex: 0, "aria-label": words.tree });

  /**
   * @param {TraceEvent[]} events
   * @param {string} current the node to light up, with the way to it
   * @param {boolean} follow whether to scroll to it
   */
  function draw(events, current, follow) {
    /** @type {Map<string, Ending>} Brute force comes back to a node, and its latest ending stands. */
    const nodes = new Map([["", "open"]]);
    for (const { moves, ending } of events) nodes.set(moves, ending);
    const { places, width, height } = layOut(nodes);

    const edges = { plain: "", lit: "" };
    const discs = [...places].map(([moves, { x, y }]) => {
      const ending = nodes.get(moves) ?? "open";
      const parent = places.get(moves.slice(0, -1)) ?? { x, y };
      if (moves)
        edges[current.startsWith(moves) ? "lit" : "plain"] +=
          `M${parent.x} ${parent.y}V${y - PITCH.y / 2}H${x}V${y}`;
      const attributes = {
        class: `node ${ending}${moves === current ? " current" : ""}`,
        transform: `translate(${x} ${y})`,
        onclick: () => onChoose({ moves, ending }),
      };
      return svg(
        "g",
        attributes,
        svg("title", {}, moves ? `${moves}: ${words.endings[ending]}` : words.start),
        svg("circle", { r: RADIUS }),
        svg("text", { y: 4 }, moves.slice(-1)),
        svg("text", { class: "mark", y: RADIUS + 12 }, MARKS[ending]),
      );
    });
    root.replaceChildren(
      svg(
        "svg",
        { width, height },
        svg("path", { d: edges.plain }),
        svg("path", { class: "lit", d: edges.lit }),
        ...discs,
      ),
    );
    const { x = 0, y = 0 } = places.get(current) ?? {};
    if (follow) root.scrollTo(x - root.clientWidth / 2, y - root.clientHeight / 2);
  }
  return { root, draw };
}
