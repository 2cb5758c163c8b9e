import { h } from "../../shared/dom.js";

/** @type {(box: HTMLElement, chips: import("../../engine/types.js").Chip[]) => void} The entries of a queue, a stack or a set. */
export function showChips(box, chips) {
  const entries = chips.map(({ text, isCurrent }) => h("span", { "aria-current": `${isCurrent}` }, text));
  box.replaceChildren(...entries);
  const current = entries[chips.findIndex(({ isCurrent }) => isCurrent)] ?? entries[0];
  if (current) box.scrollLeft = current.offsetLeft - entries[0].offsetLeft - box.clientWidth / 3;
}
