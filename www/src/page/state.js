// Everything that the page shows, in one place. Only actions.js changes it, and every panel is a view of it.

/** @import { Entry } from "../engine/types.js" */
/** @typedef {Record<string, string>} Attributes Of the player. */

/**
 * What the user has done with one board. It outlasts a typo.
 * @typedef {object} Work
 * @property {string} board the code of that board
 * @property {Attributes} view the player's attributes, in every mode but Play
 * @property {Attributes} game and in Play
 */

/**
 * @typedef {object} State
 * @property {import("../engine/document.js").TextDocument} doc the text in the box, good or bad
 * @property {number} index which of its boards is chosen
 * @property {Entry} chosen that board, or the error in it
 * @property {string} board that board's code, or "" while it has an error
 * @property {boolean} isExample whether the text is ours, and untouched
 * @property {Record<string, string | null>} corrections answers that the user typed into the list; null dismisses the text's
 * @property {Record<string, string>} outputs what the user's program printed, by `outputKey`
 * @property {Work} work
 * @property {Work[]} shelf the work on other boards, for when they come back
 * @property {number} problem
 * @property {number} [ownProblem] the user's choice, while a long puzzle needs another
 * @property {boolean} isOneTilt whether the judge is on its first rung, and not on the problem
 * @property {string} mode one of the player's, or "draw", "mistakes" or "judge"
 * @property {{ mode: string, work: Work }} [cameFrom] where a slow view goes back to
 * @property {{ mode: string, work: Work }} [leftSolving] where Solve stood when the user went to another place
 * @property {Attributes} playback `autoplay`, `loop` and `speed`, as a link or the player gave them
 * @property {Attributes} look `coordinates`, `route`, `order`, `answer`, `skin`, `axes` and `bare`, which hold for every board and mode
 * @property {import("./undo.js").UndoHistory} undoHistory
 * @property {import("./judge/draft.js").Draft} draft of the present rung
 * @property {import("./judge/draft.js").Saving} saving what became of its last save
 * @property {import("./judge/judging.js").Judging} [judging] the last or the present run of the judge
 * @property {import("./judge/trial.js").Trial} [trial] a run of the draft on one input
 * @property {import("./judge/grading.js").Grading} [grading] of a class
 * @property {import("./post/store.js").Writing} writing the post
 * @property {string} linkedReport what Check.java put in the address, or ""
 * @property {string} lang
 * @property {string} theme
 * @property {number} difficulty
 */

/**
 * What made a change. A run of "typing" or "drawing" is one step for the Back button, a "choice" or
 * a "paste" is a step of its own, and the rest are none.
 * @typedef {"choice" | "paste" | "typing" | "drawing" | "adjustment" | "player" | "history"} Trigger
 */

/** @typedef {{ select: (state: State) => unknown[], seen: unknown[], watcher: (trigger: Trigger) => void }} Watcher */

/** @type {{ marbleEscapeStore?: { current: State, watchers: Watcher[] } }} tools.js is bundled apart, and finds the page's store here. */
const page = Object(globalThis);
page.marbleEscapeStore ??= {
  // Its other parts come with the first action, once the engine has started.
  current: /** @type {State} */ ({ lang: document.documentElement.lang, theme: "auto", difficulty: 1 }),
  watchers: [],
};
const { current, watchers } = page.marbleEscapeStore;

/** @type {Readonly<State>} */
export const state = current;

/** @param {Pick<State, "problem" | "board">} question */
export const outputKey = ({ problem, board }) => `${problem} ${board}`;

/**
 * Calls `watcher` now, and whenever one of the values that `select` picks has changed.
 * @param {(state: State) => unknown[]} select
 * @param {(trigger: Trigger) => void} watcher
 */
export function watch(select, watcher) {
  watchers.push({ select, seen: select(state), watcher });
  watcher("history");
}

/**
 * @param {Partial<State>} patch
 * @param {Trigger} trigger
 */
export function commit(patch, trigger) {
  const { doc } = state;
  Object.assign(current, patch);
  for (const entry of watchers) {
    const before = entry.seen;
    entry.seen = entry.select(state);
    if (entry.seen.some((value, i) => value !== before[i])) entry.watcher(trigger);
  }
  if (doc !== state.doc) doc?.free();
}
