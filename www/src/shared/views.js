// The registry of views. The element, the iframe, links and snippets all follow it.

/**
 * @typedef {object} Registration
 * @property {boolean} [isLesson] Whether it needs the full script. It is then `element/lessons/NAME.js`.
 * @property {number} [height] In pixels, unless the page gives it another.
 */

/** @type {Record<string, Registration>} */
export const VIEWS = {
  watch: {},
  play: {},
  search: { isLesson: true, height: 620 },
  graph: { isLesson: true, height: 620 },
  code: { isLesson: true, height: 680 },
  tilt: { isLesson: true },
  cells: { isLesson: true },
  mistake: { isLesson: true },
};

/** The values of the `mode` attribute. The first is the default. */
export const MODES = Object.keys(VIEWS).filter((name) => name !== "mistake");

/**
 * The name of the view that some attributes ask for, which may not be a registered one.
 * @param {import("./attributes.js").AttributeReader} attribute
 */
export const viewNamedBy = (attribute) => (attribute("mistake") ? "mistake" : attribute("mode") || MODES[0]);

/** @param {string} name */
export const heightOf = (name) => VIEWS[name]?.height ?? 520;
