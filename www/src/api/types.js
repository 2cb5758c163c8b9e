// The package's types. Results are generated from Rust's, and options are JavaScript's own.

/** @import * as Engine from "../engine/types.js" */

/** @typedef {13459 | 13460 | 15644 | 15653} Problem The Baekjoon problems that share these rules. */
/** @typedef {string | { readonly rows: readonly string[] }} BoardInput A parsed board, or any text that `parse` takes. */
/** @typedef {Engine.Board} Board */
/** @typedef {Engine.ErrorCode | "gave-up"} BoardErrorCode */
/** @typedef {Engine.Pos} Cell */
/** @typedef {Engine.Direction} Direction */
/** @typedef {Engine.Ending} Ending */
/** @typedef {Engine.Mark} Mark */
/** @typedef {Engine.Note} Note */
/** @typedef {Engine.Outcome} Outcome */
/** @typedef {Engine.Slide} Slide */
/** @typedef {Engine.Solution} Solution */
/** @typedef {Engine.Status} Status */
/** @typedef {Engine.Strategy} Strategy */
/** @typedef {Engine.Trace} Trace */
/** @typedef {Engine.TraceEvent} TraceEvent */
/** @typedef {Engine.Obstacle} UnsolvableReason */
/** @typedef {Engine.Tilted & { board: Board | null }} Tilt `board` is the position to go on from, or null once the game is over. */

/**
 * @template Progress
 * @typedef {object} SliceOptions The options of every call that works in slices.
 * @property {AbortSignal} [signal] Aborting it rejects the call with the signal's reason.
 * @property {(progress: Progress) => void} [onProgress] Called after each slice of work.
 */

/**
 * @typedef {object} SolveOptions
 * @property {number | null} [limit] The longest win to look for. There is no limit unless one is given.
 * @property {number} [maxStates] The most positions to remember. The default keeps memory under 256 MB.
 */

/**
 * @typedef {object} ImageOptions
 * @property {string} [moves] A sequence to show in place of the optimal one, as letters: up to 1,000 of them.
 * @property {"watch" | "play" | "cells" | "tilt" | "search" | "graph" | "code"} [mode] The view, as on the element. The default is "watch".
 * @property {Strategy} [strategy] For a search. The default is "bfs".
 * @property {string} [recording] For the mode "code": a text that starts "mr1-". It holds its own board.
 * @property {"pair" | "red"} [visited] For a graph: what the search remembers. The default is "pair".
 * @property {"all" | "trail" | "none"} [route] Which arrows are drawn. The default is "all".
 * @property {string} [mistake] A mistake's id. With "" as the board, it is shown on its own.
 * @property {number} [variant] Which of the mistake's variants, from 0. The default is one that goes wrong.
 * @property {string} [order] The order in which directions are tried, such as "UDLR".
 * @property {Problem} [problem] The default is 13460.
 * @property {"en" | "ko"} [lang] The default is "en".
 * @property {"animation" | "still" | "sheet"} [layout] The default is a still if `step` is given, and else a sheet for PNG and an animation for the rest.
 * @property {number} [step] The step that a still shows. The default is the last.
 * @property {number} [from] The first step of an animation or a sheet.
 * @property {number} [to] Its last step.
 * @property {boolean} [coordinates] Adds rulers, the marbles' positions and the four (dy, dx).
 * @property {"shown" | "hidden"} [answer] "hidden" leaves out the judge's output and the moves still to come.
 * @property {Record<number, string>} [captions] Sentences of your own, by step.
 * @property {Mark[]} [marks] Rings, arrows, labels and ghost marbles, each for one `step` or for all.
 * @property {string} [heading] Your own, in place of ours.
 * @property {boolean} [bare] Leaves out all words but yours.
 * @property {"toy" | "text"} [skin] "text" shows the characters of the input. The default is "toy".
 * @property {string} [axes] The names of the row and the column, such as "x,y". It turns on `coordinates`.
 * @property {number} [duration] The seconds that an animation takes, from 1 to 600, whatever its `speed`.
 * @property {number} [width] In pixels, from 64 to 4096, in place of `size`. Every view is then laid out alike.
 * @property {number} [size] The longer side in pixels, from 64 to 4096. The default is 480 for one board, and else a width of 700. A PNG has twice that.
 * @property {"light" | "dark"} [theme] The default is "light".
 * @property {number} [speed] From 0.1 to 10. The default is 1.
 */

/**
 * @typedef {object} TraceOptions
 * @property {Strategy} [strategy] The default is "bfs".
 * @property {string} [order] The order in which directions are tried. The default is "LRUD".
 * @property {number} [limit] The longest win to look for, up to 200. The default is 10.
 * @property {number} [maxTilts] Gives up after simulating this many tilts. The default is 20 million.
 * @property {AbortSignal} [signal]
 * @property {(progress: { simulated: number }) => void} [onProgress]
 */

/**
 * @typedef {object} GenerateOptions
 * @property {number} [rows] From 3 to 20. The default is 10.
 * @property {number} [cols] From 3 to 20. The default is 10.
 * @property {number} [tilts] The length of the shortest win. The default is 10.
 * @property {number} [seed] The same seed gives the same board, within one release. The default is random.
 * @property {number} [maxLayouts] Gives up after trying this many layouts. The default is a million, and fewer above 10×10.
 * @property {AbortSignal} [signal]
 * @property {(progress: { tilts: number, layouts: number, budget: number }) => void} [onProgress]
 */

/**
 * @typedef {object} Generated
 * @property {"generated" | "gave-up"} status
 * @property {Board} board After giving up, the longest board that was found.
 * @property {number} tilts The length of that board's shortest win.
 */

export {};
