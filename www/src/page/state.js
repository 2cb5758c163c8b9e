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
 * @property {string} mode one of the player's, or "draw", "mistakes", "judge" or "write"
 * @property {{ mode: string, work: Work }} [leftSolving] where Solve stood when the user went to another place
 * @property {Attributes} playback `autoplay`, `loop` and `speed`, as a link or the player gave them
 * @property {Attributes} look `coordinates`, `route`, `order`, `answer`, `skin`, `axes` and `bare`, which hold for every board and mode
 * @property {import("./undo.js").UndoHistory} undoHistory
 * @property {import("./draft.js").Draft} draft of the present rung
 * @property {import("./draft.js").Saving} saving what became of its last save
 * @property {import("./judge/judging.js").Judging} [judging] the last or the present run of the judge
 * @property {import("./judge/manual-run.js").ManualRun} [manualRun] of the draft on one input
 * @property {import("./judge/debugging.js").Stepping} [stepping] the place in a recorded run
 * @property {import("./judge/grading.js").Grading} [grading] of a class
 * @property {import("./write/post.js").Post} [post] once it has been asked for
 * @property {import("./share/screen.js").Sharing} [sharing] while that dialog is open
 * @property {string} linkedReport what Check.java put in the address, or ""
 * @property {string} lang
 * @property {string} theme
 * @property {number} difficulty
 * @property {import("./toast.js").Toast} [toast]
 * @property {Trigger} trigger what made the last change
 */

/**
 * What made a change. A run of "typing" or "drawing" is one step for the Back button, a "choice" or
 * a "paste" is a step of its own, and the rest are none.
 * @typedef {"choice" | "paste" | "typing" | "drawing" | "adjustment" | "player" | "notice" | "history"} Trigger
 */

/**
 * @typedef {object} Store
 * @property {State} current
 * @property {(() => void)[]} listeners
 * @property {Trigger[]} announcing of the change that is being announced, and of those that its listeners have made
 */

/** @type {{ marbleEscapeStore?: Store }} tools.js is bundled apart, and finds the page's store here. */
const page = Object(globalThis);
page.marbleEscapeStore ??= {
  // Its other parts come with the first action, once the engine has started.
  current: /** @type {State} */ ({ lang: document.documentElement.lang, theme: "auto", difficulty: 1 }),
  listeners: [],
  announcing: [],
};
const { current, listeners, announcing } = page.marbleEscapeStore;

/** @type {Readonly<State>} */
export const state = current;

/** @param {Pick<State, "problem" | "board">} question */
export const outputKey = ({ problem, board }) => `${problem} ${board}`;

/**
 * Runs `work`, and then announces the changes that it has made. So no listener is called within another.
 * @param {() => void} work
 */
function announceAfter(work) {
  if (announcing.length > 0) return work();
  announcing.push(state.trigger);
  try {
    work();
    while (announcing.length > 1) {
      announcing.shift();
      [current.trigger] = announcing;
      for (const listener of listeners) listener();
    }
  } finally {
    announcing.length = 0;
  }
}

/** @param {() => void} listener It is called now, and after every change. */
export function subscribe(listener) {
  listeners.push(listener);
  announceAfter(listener);
}

/** @type {(patch: Partial<State>, trigger: Trigger) => void} */
export function commit(patch, trigger) {
  const { doc } = state;
  Object.assign(current, patch);
  announceAfter(() => announcing.push(trigger));
  if (doc !== state.doc) doc?.free();
}
