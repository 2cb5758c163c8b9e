import { h } from "../../shared/dom.js";
import { state } from "../state.js";

/**
 * A part of the report that is made again only when what it shows has changed, since the report is
 * refreshed all through a run and rebuilding a button swallows a click.
 * @param {string} name its class
 */
export function part(name) {
  const root = h("div", { class: `part ${name}` });
  let shown = "";
  return {
    root,
    /** @type {(facts: unknown[], make: () => Node[]) => void} */
    show(facts, make) {
      const key = JSON.stringify([state.lang, facts]);
      if (key !== shown) root.replaceChildren(...make());
      shown = key;
    },
  };
}
