// One history for every change to the text: typing, drawing, examples, repairs and Back.

/** @typedef {Pick<import("./state.js").State, "index" | "isExample" | "corrections" | "mode"> & { text: string, view: import("./state.js").Attributes }} Snapshot */
/**
 * @typedef {object} UndoHistory
 * @property {Snapshot[]} undos the latest is last
 * @property {Snapshot[]} redos
 * @property {unknown} [gesture] what made the last change, if more of the same may follow
 */

const DEEPEST = 300;
const MOST_CHARACTERS = 20e6;

/** @type {UndoHistory} */
export const NO_HISTORY = { undos: [], redos: [] };

/**
 * The history after a change from `before`. Changes made by one gesture are undone together.
 * @type {(history: UndoHistory, before: Snapshot, gesture?: unknown) => UndoHistory}
 */
export function remember(history, before, gesture) {
  if (gesture && gesture === history.gesture) return history;
  const undos = [...history.undos, before].slice(-DEEPEST);
  while (undos.length > 1 && undos.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS)
    undos.shift();
  return { undos, redos: [], gesture };
}

/**
 * One step back or forward from `now`, if there is one. A gesture that ended where it began is no step.
 * @type {(history: UndoHistory, now: Snapshot, from: "undos" | "redos") => { to: Snapshot, history: UndoHistory } | undefined}
 */
export function travel(history, now, from) {
  const at = history[from].findLastIndex(({ text }) => text !== now.text);
  if (at < 0) return undefined;
  const [left, passed] = [
    history[from].slice(0, at),
    [...history[from === "undos" ? "redos" : "undos"], now],
  ];
  return {
    to: history[from][at],
    history: from === "undos" ? { undos: left, redos: passed } : { undos: passed, redos: left },
  };
}
