import { createElementClass } from "./element.js";

/**
 * Defines the element, unless there is no DOM or another copy of the script has done so.
 * @param {import("./element.js").Views} views
 */
export function define(views) {
  if (typeof customElements !== "undefined" && !customElements.get("marble-escape")) {
    customElements.define("marble-escape", createElementClass(views));
  }
}
