// What a strategy holds while it searches: its queue, its stack or its sequence.

import { h } from "../../dom.js";

/** @import { Strategy, TraceEvent } from "../../../engine/types.js" */

const MOST_SHOWN = 9;

/**
 * The chips to show after `events`. The one that is being worked on is marked.
 * @param {Strategy} strategy
 * @param {TraceEvent[]} events
 * @param {string} start the word for the starting position
 */
export function memoryChips(strategy, events, start) {
  const { moves = "", ending = "open", sequence = "" } = events.at(-1) ?? {};
  const parent = moves.slice(0, -1);
  /** @type {string[]} */
  let items;
  let marked = 0;
  if (strategy === "bfs") {
    const queued = ["", ...events.filter((event) => event.ending === "open").map((event) => event.moves)];
    items = queued.slice(queued.indexOf(parent));
  } else if (strategy === "dfs") {
    const top = ending === "open" ? moves : parent;
    items = Array.from({ length: top.length + 1 }, (_, depth) => top.slice(0, top.length - depth));
  } else {
    items = [...sequence];
    marked = moves.length - 1;
  }
  const shown = strategy === "brute-force" ? items : items.slice(0, MOST_SHOWN);
  const chips = shown.map((item, i) => h("span", { "aria-current": `${i === marked}` }, item || start));
  return items.length > shown.length ? [...chips, `+${items.length - shown.length}`] : chips;
}
