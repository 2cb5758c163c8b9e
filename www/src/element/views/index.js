// The registry of views.

import { playView } from "./play.js";
import { watchView } from "./watch.js";

/**
 * @typedef {object} View
 * @property {(context: import("../context.js").Context) => Promise<void> | void} show Gives a promise only if it has
 *   to wait, so that a player that a script wakes can answer at once.
 * @property {(host: Element, t: import("../../words/index.js").Say) => string} [defaultBoard]
 * @property {string[]} [styles]
 * @property {boolean} [isGame] It ends with a win or a loss, and not with its last step.
 *
 * @typedef {object} Registration
 * @property {View | false} view False for a lesson until `addLessons` is called, which the small script never does.
 * @property {boolean} [isLesson] Whether it needs the full script.
 * @property {string[]} [attributes] Its own. One with the view's name chooses it, in place of `mode`.
 * @property {number} [height] In pixels, unless the page gives it another.
 */

/** @type {Record<string, Registration>} */
export const VIEWS = {
  watch: { view: watchView },
  play: { view: playView, attributes: ["sequence"] },
  search: { view: false, isLesson: true, attributes: ["strategy"], height: 620 },
  tilt: { view: false, isLesson: true },
  cells: { view: false, isLesson: true },
  mistake: { view: false, isLesson: true, attributes: ["mistake"] },
};

const NAMES = Object.keys(VIEWS);
const isOwnChooser = (/** @type {string} */ name) => VIEWS[name].attributes?.includes(name);

/** The values of the `mode` attribute. The first is the default. */
export const MODES = NAMES.filter((name) => !isOwnChooser(name));
export const VIEW_ATTRIBUTES = NAMES.flatMap((name) => VIEWS[name].attributes ?? []);

/**
 * The name of the view that some attributes ask for, which may not be a registered one.
 * @param {(name: string) => string | null | undefined} attribute
 */
export const viewNamedBy = (attribute) =>
  NAMES.find((name) => isOwnChooser(name) && attribute(name)) || attribute("mode") || MODES[0];

/** @param {string} name */
export const heightOf = (name) => VIEWS[name]?.height ?? 520;
