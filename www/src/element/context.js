/**
 * @typedef {object} Context What a view is given. It lasts until the attributes call for another view.
 * @property {HTMLElement} host
 * @property {string} board the board's code
 * @property {string} moves as letters
 * @property {number} problem
 * @property {string} lang
 * @property {import("../words/index.js").Say} t
 * @property {import("./clock.js").Clock} clock
 * @property {AbortSignal} signal aborted when the view must free what it holds
 * @property {(name: string) => string} attribute its value, as the reader has left it
 * @property {() => Record<string, string>} changes for the view to set: the attributes that the reader can change
 * @property {() => void} announce for the view to call when those change but the clock doesn't
 * @property {Record<string, (event: KeyboardEvent) => void>} keys actions by `KeyboardEvent.code`, or "Undo" for Ctrl+Z, for the view to fill
 * @property {(() => void)[]} restylers called when the colours or the screen may have changed
 * @property {(...parts: Node[]) => void} show
 * @property {() => string} link the address of this position in the playground, if there is one
 * @property {() => import("../engine/solver.js").Solved | undefined} solveQuickly gives nothing if it would take a while
 * @property {(signal: AbortSignal, onProgress?: (progress: { states: number }) => void) => Promise<import("../engine/solver.js").Solved>} solve
 */

export {};
