import { createElementClass } from "./element.js";
import { createOutdatedClass, isSupported } from "./outdated.js";
import { lessons } from "./view.js";

const NAME = "marble-escape";
/** Where the class keeps its lessons. Change it whenever `View` changes, or what lessons use of `Context`. */
const SHARED = Symbol.for("marble-escape lessons 7");

/**
 * Defines the element. A page with several posts may load both scripts, in either order.
 * @param {typeof lessons} [own] the lessons that this script has
 */
export function define(own) {
  if (typeof customElements === "undefined") return;
  const defined = customElements.get(NAME);
  if (!defined) {
    Object.assign(lessons, own);
    const Element = isSupported() ? createElementClass() : createOutdatedClass();
    return customElements.define(NAME, Object.assign(Element, { [SHARED]: lessons }));
  }

  /** @type {typeof lessons | undefined} */
  const known = Reflect.get(defined, SHARED);
  if (!own || !known || known.load) return;
  Object.assign(known, own);
  // Putting a player back where it is makes it load again.
  for (const player of document.querySelectorAll(NAME)) player.replaceWith(player);
}
