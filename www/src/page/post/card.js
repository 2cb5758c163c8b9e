// One figure in the post's list: its paragraph, its picture and what can be done with it.

import * as m from "#messages";
import { makeImage } from "../../export/images.js";
import { h, setText } from "../../shared/dom.js";
import { TYPES } from "../../shared/images.js";
import { openDialog } from "../embed/dialog.js";
import { attributesOf } from "../embed/figure.js";
import { IMAGE_FORMS } from "../embed/image-forms.js";
import { state } from "../state.js";
import { button, copyImage, find, setEnabled, t } from "../ui.js";
import { optionsIn } from "./archive.js";
import { changeFigure, changePost, forPost, KEY } from "./store.js";

/** @import { ImageOptions } from "../../api/types.js" */

/** @type {(options: ImageOptions) => ImageOptions} An animation's last step. A list of moving ones would stall the page. */
const atRest = (options) =>
  options.layout === "animation" ? { ...options, layout: "still", step: options.to } : options;

/** @param {number} index */
function edit(index) {
  const { post } = state.writing;
  const { board, options } = post.figures[index];
  const attributes = attributesOf({ board, options: optionsIn(post.figures[index], post) });
  /** @type {import("../embed/dialog.js").Subject} */
  const subject = {
    attributes,
    captions: { ...options.captions },
    shown: options.moves ?? "",
    isInPost: true,
    // Each change is stored as it is made, so that closing or reloading loses none.
    onChange: (figure) => changeFigure(index, forPost(figure), subject),
  };
  const form = { ...IMAGE_FORMS.svg, where: m.postEditHow };
  const [dialog, open] = [find("dialog", "dialog"), new AbortController()];
  openDialog(dialog, subject, { svg: form }, "svg");
  // After a change in another tab, this place in the list may hold another figure.
  addEventListener("storage", ({ key }) => key === KEY && dialog.close(), { signal: open.signal });
  dialog.addEventListener("close", () => open.abort(), { once: true });
}

/**
 * The card for a place in the list. It stays there as the figures move, so that the focus is never lost.
 * @param {number} index
 * @param {{ say: (words: string) => void, focus: (index: number, action: string) => void }} list
 */
export function card(index, { say, focus }) {
  const name = t(m.postFigure, { number: index + 1 });
  const figures = () => state.writing.post.figures;
  const text = h("textarea", {
    rows: 3,
    placeholder: t(m.postText),
    "aria-label": `${name}: ${t(m.postText)}`,
    oninput: () => changeFigure(index, { text: text.value }, text),
  });
  const title = h("b");
  const [image, failure] = [h("img", { alt: "" }), h("p", { class: "bad" })];

  /** @type {(by: number, action: string) => void} */
  function move(by, action) {
    const moved = [...figures()];
    if (!moved[index + by]) return;
    moved.splice(index + by, 0, ...moved.splice(index, 1));
    changePost({ figures: moved });
    focus(index + by, action);
  }
  function remove() {
    changePost({ figures: figures().filter((_, i) => i !== index) });
    say(t(m.postRemoved, { name }));
    focus(Math.min(index, figures().length - 1), "remove");
  }
  async function copy() {
    const { post } = state.writing;
    const options = optionsIn(post.figures[index], post);
    const isMoving = options.layout === "animation";
    const png = makeImage("png", post.figures[index].board, atRest(options));
    const isCopied = await copyImage(png.then(({ bytes }) => new Blob([bytes], { type: TYPES.png })));
    say(t(isCopied ? (isMoving ? m.postCopiedStill : m.embedCopied) : m.figureNotCopied));
  }
  /** @type {(value: string, words: m.Message, run: () => void, sign?: string) => HTMLButtonElement} */
  const action = (value, words, run, sign) =>
    button(sign ?? t(words), run, { value, "aria-label": `${name}: ${t(words)}` });
  const up = action("up", m.postUp, () => move(-1, "up"), "↑");
  const down = action("down", m.postDown, () => move(1, "down"), "↓");
  const root = h(
    "li",
    {},
    h("div", { class: "picture" }, image, failure),
    h(
      "div",
      { class: "about" },
      title,
      text,
      h(
        "div",
        { class: "actions" },
        action("edit", m.postEdit, () => edit(index)),
        action("copy", m.figureCopy, copy),
        up,
        down,
        action("remove", m.postRemove, remove),
      ),
    ),
  );

  let [drawn, cancel] = ["", new AbortController()];
  /** @param {import("./format.js").Post} post */
  async function show(post) {
    const figure = post.figures[index];
    if (text.value !== figure.text) text.value = figure.text;
    setEnabled(up, index > 0);
    setEnabled(down, index + 1 < post.figures.length);
    const options = optionsIn(figure, post);
    setText(title, options.layout === "animation" ? `${name} · ${t(m.figureAnimation)}` : name);
    const key = JSON.stringify([figure.board, options]);
    if (key === drawn) return;
    drop();
    [drawn, cancel] = [key, new AbortController()];
    const { signal } = cancel;
    const made = await makeImage("svg", figure.board, { ...atRest(options), signal }).catch((error) => error);
    if (signal.aborted) return;
    image.hidden = made instanceof Error;
    setText(failure, made.message ?? "");
    if (image.hidden) return;
    const src = URL.createObjectURL(new Blob([made.bytes], { type: TYPES.svg }));
    Object.assign(image, { src, alt: made.info.alt });
  }
  function drop() {
    cancel.abort();
    URL.revokeObjectURL(image.src);
  }
  return { root, show, drop };
}
