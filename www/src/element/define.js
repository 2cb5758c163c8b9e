import { createElementClass } from "./element.js";
import { playView } from "./play.js";
import { watchView } from "./watch.js";

export const BASIC_MODES = { watch: { view: watchView }, play: { view: playView } };

const NAME = "marble-escape";
/** Where the class keeps its modes, so that a script loaded later can add to them. */
const MODES = Symbol.for(NAME);

/**
 * Defines the element. A page with several posts may load both scripts, in either order.
 * @param {Record<string, import("./element.js").Mode>} modes
 */
export function define(modes) {
  if (typeof customElements === "undefined") return;
  const defined = customElements.get(NAME);
  if (!defined)
    return customElements.define(NAME, Object.assign(createElementClass(modes), { [MODES]: modes }));

  const known = Reflect.get(defined, MODES);
  if (!known || known.search || !modes.search) return;
  Object.assign(known, { ...modes, ...known });
  // Putting a player back where it is makes it load again.
  for (const player of document.querySelectorAll(`${NAME}:is([mode],[mistake])`)) player.replaceWith(player);
}
