// An author's own words for a step: a child with `data-step`.

import { h } from "./dom.js";

/** What a caption keeps of its markup. Of anything else, only the text is kept. */
const KEPT = "b,br,code,em,i,kbd,strong,sub,sup";

/** @type {(node: Node) => (Node | string)[]} */
function copy(node) {
  if (node instanceof Text) return [node.data];
  if (!(node instanceof Element) || node.matches("script,style")) return [];
  const inner = [...node.childNodes].flatMap(copy);
  if (node instanceof HTMLAnchorElement && /^(https?|mailto|file):/.test(node.protocol))
    return [h("a", { href: node.href, target: node.target || undefined, rel: "noopener" }, ...inner)];
  if (node.matches(KEPT)) return [h(/** @type {"b"} */ (node.localName), {}, ...inner)];
  return node.matches("p,div,li") ? [h("span", { class: "line" }, ...inner)] : inner;
}

/** @param {Element} host */
export const allCaptions = (host) => [...host.querySelectorAll("[data-step]")];

/** @param {Element} caption */
export const copyCaption = (caption) => h("span", {}, ...[...caption.childNodes].flatMap(copy));

/** @type {(host: Element, step: number) => Element | undefined} */
export const findCaption = (host, step) =>
  allCaptions(host).find(
    (caption) => caption.getAttribute("data-step") === `${step}` && caption.textContent?.trim(),
  );
