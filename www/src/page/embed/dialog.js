// The dialog of the playground and the tutorial: choose a form, set it up, see it, and take it away.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { button, handingFocus, t } from "../ui.js";
import { authorPanel } from "./author.js";
import { figureOnScreen } from "./image-options.js";
import { describeProduct } from "./product.js";

/** @import { Figure } from "./figure.js" */

/**
 * @typedef {object} Subject What is on screen.
 * @property {import("../state.js").Attributes} attributes the player's
 * @property {Record<number, string>} captions
 * @property {string} shown the moves that the player shows
 * @property {boolean} [isInPost] whether it is a figure of the post, which remembers it and decides its size and theme
 * @property {(figure: Figure) => void} [onChange]
 * @property {(read: () => Figure) => HTMLElement[]} [buttons] beside the title
 *
 * @typedef {object} Job
 * @property {AbortSignal} signal
 * @property {(progress: { done: number, total: number }) => void} onProgress
 *
 * @typedef {object} Maker The options that several forms share, and the making of any of them.
 * @property {HTMLElement} root
 * @property {(form: string, isLenient?: boolean) => Figure} [figure] as its options stand; a wrong number throws unless it is lenient
 * @property {(form: string, job: Job) => Promise<import("./product.js").Product>} make
 *
 * @typedef {object} Form
 * @property {m.Message} name
 * @property {m.Message} where
 * @property {(subject: Subject, onChange: () => void, author: ReturnType<typeof authorPanel>) => Maker} maker
 */

/** So that typing doesn't start an image with every key. */
const TYPING_PAUSE_MS = 150;

/** @type {(dialog: HTMLDialogElement, subject: Subject, forms: Record<string, Form>, first: string) => void} */
export function openDialog(dialog, subject, forms, first) {
  let [chosen, cancel, timer] = [first, new AbortController(), 0];
  /** @type {Map<Form["maker"], Maker>} */
  const makers = new Map();
  const author = authorPanel(subject, remake);
  const read = (isLenient = false) =>
    makers.get(forms[chosen].maker)?.figure?.(chosen, isLenient) ?? figureOnScreen(subject, author.read());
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
    subject.onChange?.(read(true));
    timer = window.setTimeout(() => make(cancel.signal), TYPING_PAUSE_MS);
  }

  /** @param {string} form */
  function choose(form) {
    chosen = form;
    dialog.dataset.form = form;
    for (const tab of tabs) tab.setAttribute("aria-pressed", `${tab.value === form}`);
    setText(where, t(forms[form].where));
    author.root.hidden = author.preview.root.hidden = true;
    fill(result);
    stop();
    make(cancel.signal);
  }

  /** @param {AbortSignal} signal */
  async function make(signal) {
    const create = forms[chosen].maker;
    const maker = makers.get(create) ?? create(subject, remake, author);
    makers.set(create, maker);
    if (!options.contains(maker.root)) fill(options, maker.root);

    author.root.hidden = chosen === "link";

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
      author.preview.root.hidden = chosen === "link";
      result.inert = false;
      fill(status);
      // The post has its own ways to take a figure away.
      if (subject.isInPost) return;
      const hasSource = product.hasSource || (Boolean(subject.attributes.recording) && !product.image);
      fill(result, ...describeProduct({ ...product, hasSource }, forms.file && (() => choose("file"))));
    } catch (error) {
      if (signal.aborted) return;
      // A mark may be what is wrong, and its list is there.
      author.preview.root.hidden &&= !author.read().marks;
      fill(result);
      fill(status, h("p", { class: "bad", role: "alert" }, /** @type {Error} */ (error).message));
    }
  }

  dialog.onclose = () => {
    if (dialog.open) return;
    stop();
    for (const image of dialog.querySelectorAll("img")) URL.revokeObjectURL(image.src);
    dialog.replaceChildren();
  };
  const title = h(
    "h2",
    { id: "dialog-title" },
    t(first === "link" ? m.pageShare : subject.isInPost ? m.postEditTitle : m.figureTitleOfDialog),
  );
  dialog.replaceChildren(
    h(
      "div",
      { class: "embed-head" },
      h(
        "div",
        { class: "title" },
        title,
        h(
          "div",
          { class: "actions" },
          ...(subject.buttons?.(read) ?? []),
          button(t(subject.isInPost ? m.postDone : m.embedClose), () => dialog.close()),
        ),
      ),
      h("div", { class: "segments", hidden: tabs.length < 2 }, ...tabs),
      where,
    ),
    h(
      "div",
      { class: "embed-body" },
      h("div", { class: "embed-side" }, options, author.root),
      h("div", { class: "embed-result" }, status, result, author.preview.root),
    ),
  );
  choose(first);
  dialog.showModal();
}
