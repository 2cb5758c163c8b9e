// Everything that the page shows, in one place. Parts of the page change it and watch it.

/**
 * @typedef {object} State
 * @property {string} text what is in the text box, good or bad
 * @property {import("../internal").Entry[]} entries the boards in the text
 * @property {number} index which of them is chosen
 * @property {string} board the code of the last good board
 * @property {string} problem
 * @property {string} mode
 * @property {string} moves a sequence played or given, or "" for the optimal one
 * @property {number} step
 * @property {string} strategy
 * @property {string} mistake
 * @property {string} order of directions, for a mistake that depends on it
 * @property {import("../language.js").Lang} lang
 * @property {string} theme
 */

/**
 * What made a change. The browser's history and the text box treat them differently.
 * @typedef {"choice" | "typing" | "drawing" | "player" | "history" | "preference"} Cause
 */

/** @type {State} */
export const state = {
  text: "",
  entries: [],
  index: 0,
  board: "",
  problem: "13460",
  mode: "watch",
  moves: "",
  step: 0,
  strategy: "",
  mistake: "",
  order: "",
  lang: "en",
  theme: "auto",
};

/** @type {{ keys: (keyof State)[], watcher: (cause: Cause) => void }[]} */
const watchers = [];

/**
 * Calls `watcher` now, and after each change to one of `keys`.
 * @param {(keyof State)[]} keys
 * @param {(cause: Cause) => void} watcher
 */
export function watch(keys, watcher) {
  watchers.push({ keys, watcher });
  watcher("history");
}

/**
 * @param {Partial<State>} patch
 * @param {Cause} cause
 */
export function update(patch, cause) {
  const before = { ...state };
  Object.assign(state, patch);
  const due = watchers.filter(({ keys }) => keys.some((key) => before[key] !== state[key]));
  for (const { watcher } of due) watcher(cause);
}
