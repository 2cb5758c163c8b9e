// One history for every change to the text and to the answers typed for it. It outlasts a reload.

/** @typedef {Pick<import("./state.js").State, "index" | "isExample" | "corrections" | "mode"> & { text: string, view: import("./state.js").Attributes, puzzleProblem?: number }} Snapshot */
/**
 * @typedef {object} UndoHistory
 * @property {Snapshot[]} undos the latest is last
 * @property {Snapshot[]} redos
 * @property {unknown} [gesture] what made the last change, if more of the same may follow
 */

const DEEPEST = 300;
const MOST_CHARACTERS = 20e6;
/** Browsers let a tab store about 5 million. */
const MOST_STORED = 2e6;
const KEY = "marble-escape:undo";

/** @type {(snapshots: Snapshot[], characters: number) => Snapshot[]} The latest that fit. */
function latest(snapshots, characters) {
  const kept = snapshots.slice(-DEEPEST);
  let size = kept.reduce((sum, { text }) => sum + text.length, 0);
  while (kept.length > 1 && size > characters) size -= kept.shift()?.text.length ?? 0;
  return kept;
}

/** @type {(history: UndoHistory, now: Snapshot) => Snapshot[]} What was undone is a part of the past too. */
const past = ({ undos, redos }, now) =>
  redos.length > 0 ? [...undos, now, ...[...redos].reverse(), now] : [...undos, now];

/**
 * The history after a change from `before`. Changes made by one gesture are undone together.
 * @type {(history: UndoHistory, before: Snapshot, gesture?: unknown) => UndoHistory}
 */
export function remember(history, before, gesture) {
  if (gesture && gesture === history.gesture) return history;
  return { undos: latest(past(history, before), MOST_CHARACTERS), redos: [], gesture };
}

/** @type {(one: Snapshot, other: Snapshot) => boolean} */
const differ = (one, other) =>
  one.text !== other.text || JSON.stringify(one.corrections) !== JSON.stringify(other.corrections);

/**
 * One step back or forward from `now`, if there is one. A gesture that ended where it began is no step.
 * @type {(history: UndoHistory, now: Snapshot, from: "undos" | "redos") => { to: Snapshot, history: UndoHistory } | undefined}
 */
export function travel(history, now, from) {
  const at = history[from].findLastIndex((snapshot) => differ(snapshot, now));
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

/** @type {(history: UndoHistory, now: Snapshot) => void} */
export function storeHistory(history, now) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(latest(past(history, now), MOST_STORED)));
  } catch {
    // Storage is blocked or full. The text itself is in the browser's history entry.
  }
}

/** @type {(now: Snapshot) => UndoHistory} */
export function storedHistory(now) {
  try {
    /** @type {Snapshot[]} */
    const undos = JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
    return { undos: undos.slice(0, undos.findLastIndex((snapshot) => differ(snapshot, now)) + 1), redos: [] };
  } catch {
    return { undos: [], redos: [] };
  }
}
