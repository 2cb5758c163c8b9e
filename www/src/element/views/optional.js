// What the player uses if it is there.

/** @import { Context } from "../context.js" */

/**
 * @type {{ load?: () => Promise<void>, drawDeadEnd?: (context: Context, look: Record<string, string>) => Promise<import("../../engine/types.js").Drawing> }}
 * `load` is for a page that can fetch the lessons when they are first needed. `drawDeadEnd` comes with them.
 */
export const lessons = {};
