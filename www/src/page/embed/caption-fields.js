// A box for each step's sentence in an image. An empty one leaves our sentence.

import * as m from "#messages";
import { h } from "../../shared/dom.js";
import { field } from "../fields.js";
import { t } from "../ui.js";

/** @type {(captions: Record<number, string>) => Record<number, string>} */
export const filled = (captions) => Object.fromEntries(Object.entries(captions).filter(([, text]) => text));

/** An image refuses a longer one. */
const LONGEST = 500;

/** @type {Map<string, Record<number, string>>} By figure, so that closing the dialog loses no words. */
const remembered = new Map();

/**
 * @param {Record<number, string>} given those of the figure on screen. What is typed for it goes there too.
 * @param {boolean} isInPost whether a post remembers them
 */
export function captionFields(given, isInPost) {
  const written = isInPost ? new Map() : remembered;
  const list = h("div");
  const root = h("details", { class: "captions whole" }, h("summary", {}, t(m.figureCaptions)), list);
  /** @type {Record<number, string> | undefined} */
  let captions;
  let [figure, listed] = ["", ""];

  /** @param {string} key what tells this figure from others */
  function read(key) {
    figure = key;
    /** @type {Record<number, string>} */
    const own = captions ? (written.get(key) ?? {}) : Object.assign(given, written.get(key));
    captions = own;
    written.set(key, own);
    return filled(own);
  }

  /** @param {import("../../engine/types.js").ImageInfo} info */
  function follow({ steps, sentences }) {
    const [before, own] = [listed, captions ?? {}];
    listed = [figure, steps, sentences].join();
    // Rebuilding them would take the caret from someone who is typing.
    if (listed === before) return;
    const box = (/** @type {number} */ step, /** @type {number} */ i) => {
      const input = h(
        "textarea",
        {
          rows: 2,
          maxlength: LONGEST,
          placeholder: sentences[i],
          "aria-label": t(m.figureCaptionOf, { step }),
        },
        own[step] ?? "",
      );
      input.oninput = () => {
        own[step] = input.value;
      };
      return field(`${step}`, input);
    };
    list.replaceChildren(...steps.map(box));
  }
  return { root, read, follow };
}
