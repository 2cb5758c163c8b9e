// Small things that every part of the page uses.

import { h } from "../dom.js";
import { state } from "./state.js";

/**
 * The words in the page's language.
 * @param {string} english
 * @param {string} korean
 */
export const tr = (english, korean) => (state.lang === "ko" ? korean : english);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 */
export const find = (tag, id) =>
  /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {import("../dom.js").Attributes} attributes
 */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/**
 * Replaces a container's children, and keeps the keyboard's focus at the same place among them.
 * @param {HTMLElement} container
 * @param {import("../dom.js").Child[]} children
 */
export function refill(container, children) {
  const controls = () => [...container.querySelectorAll(/** @type {"button"} */ ("button,input,select"))];
  const focused = controls().findIndex((control) => control.matches(":focus"));
  container.replaceChildren(...children);
  controls()[focused]?.focus({ preventScroll: true });
}

/**
 * A row of buttons, of which one is pressed.
 * @template {string} T
 * @param {[value: T, label: string][]} options
 * @param {string} chosen
 * @param {(value: T) => void} onChoose
 */
export const segments = (options, chosen, onChoose) =>
  options.map(([value, label]) =>
    button(label, () => onChoose(value), { "aria-pressed": `${value === chosen}` }),
  );

let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  const box = find("p", "toast");
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => box.replaceChildren(), 4000);
}

/**
 * Copies text, or else shows it to be copied by hand. Returns whether it was copied.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    prompt(
      tr(
        "The browser won't let us copy. Copy it from here:",
        "브라우저가 복사를 막았습니다. 여기서 직접 복사하세요.",
      ),
      text,
    );
    return false;
  }
}
