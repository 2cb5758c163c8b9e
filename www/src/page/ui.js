// Small things that every panel uses.

import * as m from "#messages";
import { speaker } from "../i18n/index.js";
import { h } from "../shared/dom.js";
import { state } from "./state.js";
import { toast } from "./toast.js";

/** @type {import("../i18n/index.js").Say} In the page's language. */
export const t = (message, ...values) => speaker(state.lang)(message, ...values);

/** @type {(names: Record<string, m.Message>) => [value: string, label: string][]} */
export const translated = (names) => Object.entries(names).map(([value, name]) => [value, t(name)]);

/** Whether the page is in one column, as on a phone. The styles have the same width. */
export const isNarrow = () => matchMedia("(width < 820px)").matches;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 */
export const find = (tag, id) =>
  /** @type {HTMLElementTagNameMap[Tag]} */ (document.querySelector(`${tag}#${id}`));

/**
 * Copies text, or else shows it to be copied by hand. Returns whether it was copied. Call it while
 * the click lasts, with a promise if the text isn't ready: WebKit refuses afterwards.
 * @param {string | Promise<string>} text
 * @param {Promise<string>} [html] the same, for an editor that takes formatting
 */
export async function copy(text, html) {
  /** @type {(content: string | Promise<string>, type: string) => Record<string, Promise<Blob>>} */
  function part(content, type) {
    const blob = Promise.resolve(content).then((ready) => new Blob([ready], { type }));
    blob.catch(() => {}); // it is thrown below
    return { [type]: blob };
  }
  try {
    if (typeof text === "string" && !html) await navigator.clipboard.writeText(text);
    else
      await navigator.clipboard.write([
        new ClipboardItem({ ...part(text, "text/plain"), ...(html && part(html, "text/html")) }),
      ]);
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
  const close = h("button", { type: "button", onclick: () => dialog.close() }, t(m.embedClose));
  const dialog = h("dialog", { class: "by-hand", "aria-label": label }, h("p", {}, label), box, close);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  box.select();
}

/**
 * Returns whether it was copied.
 * @param {Blob} png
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
