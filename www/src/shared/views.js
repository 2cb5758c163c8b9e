// The registry of views. The element, the iframe, links and snippets all follow it.

/**
 * @typedef {object} Registration
 * @property {boolean} [isLesson] Whether it needs the full script. It is then `element/lessons/NAME.js`.
 * @property {string[]} [attributes] Its own. One with the view's name chooses it, in place of `mode`.
 * @property {number} [height] In pixels, unless the page gives it another.
 */

/** @type {Record<string, Registration>} */
export const VIEWS = {
  watch: {},
  play: { attributes: ["sequence"] },
  search: { isLesson: true, attributes: ["strategy"], height: 620 },
  graph: { isLesson: true, attributes: ["visited"], height: 620 },
  code: { isLesson: true, attributes: ["recording"], height: 680 },
  tilt: { isLesson: true },
  cells: { isLesson: true },
  mistake: { isLesson: true, attributes: ["mistake", "variant"] },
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
