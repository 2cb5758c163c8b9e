// Small things that every panel uses.

import * as m from "#messages";
import { speaker } from "../i18n/index.js";
import { h, setText } from "../shared/dom.js";
import { state, watch } from "./state.js";

/** @type {import("../i18n/index.js").Say} In the page's language. */
export const t = (message, ...values) => speaker(state.lang)(message, ...values);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 */
export const find = (tag, id) =>
  /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));

/**
 * Keeps a lasting element's text, or one of its attributes, in the page's language. Controls are
 * made once and then kept up to date, since rebuilding one would swallow a click or a key.
 * @template {Element} T
 * @param {T} element
 * @param {m.Message | (() => string)} words
 * @param {string} [attribute]
 */
export function labelled(element, words, attribute) {
  watch(
    ({ lang }) => [lang],
    () => {
      const text = typeof words === "function" ? words() : t(words);
      if (attribute) element.setAttribute(attribute, text);
      else setText(element, text);
    },
  );
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {import("../shared/dom.js").Attributes} attributes
 */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/**
 * A lasting button that is pressed while the state says so.
 * @type {(words: m.Message | (() => string), isPressed: () => boolean, onclick: () => void) => HTMLButtonElement}
 */
export const toggle = (words, isPressed, onclick) =>
  pressedWhile(labelled(button("", onclick), words), isPressed);

/** @type {(control: HTMLButtonElement, isPressed: () => boolean) => HTMLButtonElement} */
export function pressedWhile(control, isPressed) {
  watch(
    () => [isPressed()],
    () => control.setAttribute("aria-pressed", `${isPressed()}`),
  );
  return control;
}

/**
 * Unlike `disabled`, this leaves a button its focus.
 * @type {(control: Element, isEnabled: boolean) => void}
 */
export const setEnabled = (control, isEnabled) => control.setAttribute("aria-disabled", `${!isEnabled}`);

/**
 * Makes a change that may remove or hide the control that has the focus. `heir` then takes it.
 * @type {(container: Element, heir: HTMLElement, change: () => void) => void}
 */
export function handingFocus(container, heir, change) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  change();
  if (focused && (!focused.isConnected || focused.closest("[hidden]"))) heir.focus({ preventScroll: true });
}

/** @type {(message: string, action?: { label: m.Message, run: () => void }) => void} */
export function toast(message, action) {
  const box = find("p", "toast");
  box.replaceChildren();
  if (!message) return;
  const shown = box.appendChild(h("span", {}, message));
  const act = () => {
    shown.remove();
    action?.run();
  };
  if (action) shown.append(" ", button(t(action.label), act));
  setTimeout(() => shown.remove(), (action ? 8000 : 4000) + message.length * 30);
}

/** @param {string} message one more thing to say of the same change */
export function addToToast(message) {
  const shown = find("p", "toast").firstElementChild;
  if (shown?.querySelector("button")) shown.prepend(`${message} `);
  else toast(message);
}

/**
 * Copies text, or else shows it to be copied by hand. Returns whether it was copied. Call it while
 * the click lasts, with a promise if the text isn't ready: WebKit refuses afterwards.
 * @param {string | Promise<string>} text
 */
export async function copy(text) {
  const blob = Promise.resolve(text).then((ready) => new Blob([ready], { type: "text/plain" }));
  blob.catch(() => {}); // it is thrown below
  try {
    if (typeof text === "string") await navigator.clipboard.writeText(text);
    else await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
    return true;
  } catch {
    showToCopy(await text);
    return false;
  }
}

/** @param {string} text */
function showToCopy(text) {
  const label = t(m.pageCopyByHand);
  const box = h("textarea", { readonly: true, rows: 8, "aria-label": label }, text);
  const close = button(t(m.embedClose), () => dialog.close());
  const dialog = h("dialog", { class: "by-hand", "aria-label": label }, h("p", {}, label), box, close);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  box.select();
}

/**
 * Safari wants the item while the click lasts, so it takes a promise. Returns whether it was copied.
 * @param {Promise<Blob>} png
 */
export async function copyImage(png) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
    return true;
  } catch {
    return false;
  }
}

/** @type {(name: string, content: BlobPart, type: string) => void} */
export function saveFile(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} input a board, as the judge gives it */
export async function copyBoard(input) {
  if (await copy(input)) toast(t(m.pageBoardCopied));
}
