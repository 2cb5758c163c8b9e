// What a player shows in place of a view that it can't show.

import * as m from "#messages";
import { h } from "../shared/dom.js";
import { playgroundLink } from "./link.js";
import { boardText } from "./settings.js";

/** @type {(host: Element, error: Error, t: import("../i18n/index.js").Say) => HTMLElement} */
export function failureCard(host, error, t) {
  const text = boardText(host).slice(0, 20000);
  const attributes = Object.fromEntries([...host.attributes].map(({ name, value }) => [name, value]));
  const href = playgroundLink(host, { ...attributes, board: text });
  return h(
    "div",
    { class: "failure" },
    h("p", { role: "alert" }, error.message),
    h("pre", { tabindex: 0 }, host.querySelector("pre")?.textContent ?? text),
    href && h("a", { href, target: "_blank", rel: "noopener" }, t(m.playerOpen)),
  );
}
