// The registry of views. The element, the iframe, links and snippets all follow it.

import { MODES } from "#options";
import { readSwitch } from "./attributes.js";

/**
 * @typedef {object} Registration
 * @property {boolean} [isLesson] Whether it needs the full script. It is then `element/lessons/NAME.js`.
 * @property {boolean} [hasNoClock] Whether its steps, if it has any, are not the element's own.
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
  choices: { isLesson: true },
  mistake: { isLesson: true },
  several: { isLesson: true },
  picture: { isLesson: true, hasNoClock: true },
  question: { isLesson: true, hasNoClock: true },
  editable: { isLesson: true, hasNoClock: true },
};

/**
 * The name of the view that some attributes ask for, which may not be a registered one.
 * @param {import("./attributes.js").AttributeReader} attribute
 */
export const viewNamedBy = (attribute) => (attribute("mistake") ? "mistake" : attribute("mode") || MODES[0]);

/**
 * What presents that view: itself, unless it is to be a picture, a question, edited or of several boards.
 * @param {import("./attributes.js").AttributeReader} attribute
 */
export function presenterOf(attribute) {
  const view = viewNamedBy(attribute);
  if (["still", "sheet"].includes(attribute("layout") ?? "")) return "picture";
  if (attribute("question")) return "question";
  if (readSwitch(attribute("editable"))) return "editable";
  const boards = attribute("boards")?.trim();
  return boards && (view !== "play" || boards.includes(" ")) ? "several" : view;
}

/** @param {string} name */
export const heightOf = (name) => VIEWS[name]?.height ?? 520;
