// The package's types. Results are generated from Rust's, and options are JavaScript's own.

/** @import * as Engine from "../engine/types.js" */

/** @typedef {13459 | 13460 | 15644 | 15653} Problem The Baekjoon problems that share these rules. */
/** @typedef {string | { readonly rows: readonly string[] }} BoardInput A parsed board, or any text that `parse` takes. */
/** @typedef {Engine.Board} Board */
/** @typedef {Engine.ErrorCode | "gave-up"} BoardErrorCode */
/** @typedef {Engine.Pos} Cell */
/** @typedef {Engine.Choice} Choice */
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

/** @typedef {import("#options").ImageOptions} ImageOptions */

/**
 * @typedef {object} MarkdownOptions
 * @property {"velog" | "tistory" | "naver" | "notion" | "github" | "static"} [platform] The default is "github". Only that and "static" work outside a browser.
 * @property {number} [width] Of each image, in pixels.
 * @property {"auto" | "light" | "dark"} [theme]
 * @property {string} [lang] Of the words in the figures: "en" or "ko".
 * @property {string} [script] The address of marble-escape-full.js, if it isn't to come with the post.
 * @property {AbortSignal} [signal]
 * @property {(progress: { done: number, total: number }) => void} [onProgress]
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
