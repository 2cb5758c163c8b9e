// All that a view may use of its player.

import { solveInSlices, solveQuickly } from "../engine/solver.js";
import { speaker } from "../i18n/index.js";
import { playgroundLink } from "./link.js";
import { positionAttributes } from "./position.js";

/**
 * @typedef {object} Context What a view is given. It lasts until the attributes call for another view.
 * @property {HTMLElement} host
 * @property {string} board the board's code
 * @property {string[]} boards that code, and any that are shown with it
 * @property {import("./settings.js").Engine} engine one that knows all of `options`
 * @property {Record<string, string>} options those attributes that are right, and apply to this view
 * @property {string} figureWarnings a line for each mark that the figure on screen has no step for
 * @property {string} key the same for as long as the subject is
 * @property {string} moves as letters
 * @property {number} problem
 * @property {string} lang
 * @property {import("../i18n/index.js").Say} t
 * @property {import("./clock.js").Clock} clock
 * @property {AbortSignal} signal aborted when the view must free what it holds
 * @property {(name: string) => string} attribute its value, as the reader has left it
 * @property {() => Record<string, string>} changes for the view to set: the attributes that the reader can change
 * @property {() => string} path the tilts that lead to the position on screen; for a view to set if its steps aren't those
 * @property {() => void} announce for the view to call when those change but the clock doesn't
 * @property {Record<string, (event: KeyboardEvent) => void>} keys actions by `KeyboardEvent.code`, or "Undo" for Ctrl+Z, for the view to fill
 * @property {(() => void)[]} restylers called when the colours or the screen may have changed
 * @property {(...parts: Node[]) => void} show
 * @property {() => string} link the address of this position in the playground, if there is one
 * @property {() => import("../engine/solver.js").Solved | undefined} solveQuickly gives nothing if it would take a while
 * @property {(signal: AbortSignal, onProgress?: (progress: { states: number }) => void) => Promise<import("../engine/solver.js").Solved>} solve
 */

/** @type {import("../engine/solver.js").Solved} With no hole, there is nothing to solve. */
const SKETCH = {
  solution: { status: "unsolvable", moves: null, reason: "red-never-drops", states: 0 },
  outputs: {},
};

/** @type {WeakMap<Element, { board: string, solved: import("../engine/solver.js").Solved }>} It outlasts a view, so that a change of mode repeats no long search. */
const lastSolved = new WeakMap();

/**
 * @param {Pick<Context, "host" | "board" | "boards" | "engine" | "options" | "key" | "moves" | "problem" | "lang" | "clock" | "signal" | "announce" | "show">} given
 * @param {Record<string, string>} [changed] the attributes that the reader changed in the last view
 */
export function createContext(given, changed = {}) {
  const { host, board, clock } = given;
  const known = () => {
    if (!board.includes("O")) return SKETCH;
    const last = lastSolved.get(host);
    return last?.board === board ? last.solved : undefined;
  };
  /** @type {Context} */
  const context = {
    ...given,
    t: speaker(given.lang),
    restylers: [],
    figureWarnings: "",
    attribute: (name) => changed[name] ?? host.getAttribute(name) ?? "",
    // A presenter's clicker sends these.
    keys: { PageUp: () => clock.back(), PageDown: () => clock.forward() },
    moves: changed.moves ?? given.moves,
    changes: () => ({}),
    path: () =>
      clock.beats
        .slice(0, clock.current)
        .map((beat) => beat.move)
        .join(""),
    link: () =>
      host.hasAttribute("boards")
        ? ""
        : playgroundLink(host, { ...given.options, board, ...positionAttributes(context) }),
    solveQuickly: () => known() ?? solveQuickly(board),
    solve: async (signal, onProgress) => {
      const solved = known() ?? (await solveInSlices(board, { signal, onProgress }));
      lastSolved.set(host, { board, solved });
      return solved;
    },
  };
  return context;
}
