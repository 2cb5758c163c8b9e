import { init } from "../engine/start.js";
import { createElementClass } from "./element.js";
import { createOutdatedClass, isSupported } from "./outdated.js";
import { VIEWS } from "./views/index.js";

const NAME = "marble-escape";
/** Where the class keeps its views, so that a script loaded later can add to them. Change it whenever `View` changes, or what lessons use of `Context`. */
const SHARED = Symbol.for("marble-escape views 3");

/** Defines the element. A page with several posts may load both scripts, in either order. */
export function define() {
  if (typeof customElements === "undefined") return;
  const defined = customElements.get(NAME);
  if (!defined && !isSupported()) return customElements.define(NAME, createOutdatedClass());
  if (!defined) return customElements.define(NAME, Object.assign(createElementClass(), { [SHARED]: VIEWS }));

  /** @type {typeof VIEWS | undefined} */
  const known = Reflect.get(defined, SHARED);
  const added = Object.keys(VIEWS).filter((name) => VIEWS[name].view && known?.[name]?.view === false);
  if (!known || added.length === 0) return;
  // The added views use this script's engine, which the element doesn't wait for.
  init().then(() => {
    for (const name of added) known[name] = VIEWS[name];
    // Putting a player back where it is makes it load again.
    for (const player of document.querySelectorAll(`${NAME}:is([mode],[mistake])`))
      player.replaceWith(player);
  });
}
