// What a view is, and the lessons that this page has.

/**
 * @typedef {object} View
 * @property {(context: import("./context.js").Context) => Promise<void> | void} show Gives a promise only if it has
 *   to wait, so that a player that a script wakes can answer at once.
 * @property {(options: Record<string, string>) => string} [defaultBoard]
 * @property {string[]} [styles]
 * @property {boolean} [isGame] It ends with a win or a loss, and not with its last step.
 */

/** @type {Partial<typeof import("./lessons.js").LESSONS>} Empty until a script that has them is loaded. */
export const lessons = {};
