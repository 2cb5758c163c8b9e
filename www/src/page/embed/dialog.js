// The dialog of the playground and the tutorial: choose a form, set it up, see it, and take it away.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { button, handingFocus, t } from "../ui.js";
import { describeProduct } from "./product.js";

/**
 * @typedef {object} Subject What is on screen.
 * @property {import("../state.js").Attributes} attributes the player's
 * @property {Record<number, string>} captions
 * @property {string} shown the moves that the player shows
 *
 * @typedef {object} Job
 * @property {AbortSignal} signal
 * @property {(progress: { done: number, total: number }) => void} onProgress
 *
 * @typedef {object} Maker The options that several forms share, and the making of any of them.
 * @property {HTMLElement} root
 * @property {(form: string, job: Job) => Promise<import("./product.js").Product>} make
 *
 * @typedef {object} Form
 * @property {m.Message} name
 * @property {m.Message} where
 * @property {(subject: Subject, onChange: () => void) => Maker} maker
 */

/** So that typing doesn't start an image with every key. */
const TYPING_PAUSE_MS = 150;

/** @type {(dialog: HTMLDialogElement, subject: Subject, forms: Record<string, Form>, first: string) => void} */
export function openDialog(dialog, subject, forms, first) {
  let [chosen, cancel, timer] = [first, new AbortController(), 0];
  /** @type {Map<Form["maker"], Maker>} */
  const makers = new Map();
  /** @type {string | undefined} The address of the file on offer. */
  let offered;
  const tabs = Object.entries(forms).map(([form, { name }]) =>
    button(t(name), () => choose(form), { value: form }),
  );
  const [where, options] = [h("p"), h("div")];
  const [status, result] = [h("div", { class: "actions embed-status" }), h("div", { class: "embed-made" })];

  /** @type {(box: Element, ...parts: (Node | string)[]) => void} */
  const fill = (box, ...parts) =>
    handingFocus(box, tabs[Object.keys(forms).indexOf(chosen)], () => box.replaceChildren(...parts));

  function stop() {
    clearTimeout(timer);
    cancel.abort();
    cancel = new AbortController();
  }

  /** What was made before stays in sight, but can no longer be taken. */
  function remake() {
    stop();
    result.inert = true;
    timer = window.setTimeout(() => make(cancel.signal), TYPING_PAUSE_MS);
  }

  /** @param {string} form */
  function choose(form) {
    chosen = form;
    dialog.dataset.form = form;
    for (const tab of tabs) tab.setAttribute("aria-pressed", `${tab.value === form}`);
    setText(where, t(forms[form].where));
    fill(result);
    stop();
    make(cancel.signal);
  }

  /** @param {AbortSignal} signal */
  async function make(signal) {
    const create = forms[chosen].maker;
    const maker = makers.get(create) ?? create(subject, remake);
    makers.set(create, maker);
    if (!options.contains(maker.root)) fill(options, maker.root);

    const bar = h("progress", { "aria-label": t(m.progress) });
    const giveUp = () => {
      stop();
      fill(result);
      fill(
        status,
        t(m.embedCancelled),
        button(t(m.embedRetry), () => choose(chosen)),
      );
    };
    fill(status, bar, button(t(m.cancel), giveUp));
    try {
      /** @type {Job["onProgress"]} */
      const onProgress = ({ done, total }) => {
        bar.value = done / total;
      };
      const product = await maker.make(chosen, { signal, onProgress });
      if (signal.aborted) return;
      if (offered) URL.revokeObjectURL(offered);
      offered = product.file && URL.createObjectURL(product.file);
      result.inert = false;
      fill(status);
      fill(result, ...describeProduct(product, offered, forms.file && (() => choose("file"))));
    } catch (error) {
      if (signal.aborted) return;
      fill(result);
      fill(status, h("p", { class: "bad", role: "alert" }, /** @type {Error} */ (error).message));
    }
  }

  dialog.onclose = () => {
    if (dialog.open) return;
    stop();
    if (offered) URL.revokeObjectURL(offered);
    dialog.replaceChildren();
  };
  const title = h("h2", { id: "dialog-title" }, t(first === "link" ? m.pageShare : m.figureTitleOfDialog));
  dialog.replaceChildren(
    h(
      "div",
      { class: "embed-head" },
      h(
        "div",
        { class: "title" },
        title,
        button(t(m.embedClose), () => dialog.close()),
      ),
      h("div", { class: "segments" }, ...tabs),
      where,
    ),
    h("div", { class: "embed-body" }, options, h("div", { class: "embed-result" }, status, result)),
  );
  choose(first);
  dialog.showModal();
}
