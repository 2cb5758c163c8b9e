// The forms that a board can be embedded in.

import * as m from "#messages";
import { h } from "../../element/dom.js";
import { drawMoves } from "../../engine/figures.js";
import { checkImageLength, renderSvg } from "../../engine/package.js";
import { lend } from "../../engine/slices.js";
import { solveInSlices } from "../../engine/solver.js";
import { encodeGif } from "../../export/gif.js";
import { IMAGE_SIZE, movesOf } from "../../export/images.js";
import { encodeSheet } from "../../export/sheet.js";
import { state } from "../state.js";
import { t } from "../ui.js";
import { element, frame, frameUrl, markdown, scriptSnippet, standalonePage } from "./snippets.js";

/**
 * @typedef {object} Order
 * @property {import("../state.js").Attributes} attributes
 * @property {AbortSignal} signal
 * @property {(progress: { done: number, total: number }) => void} onProgress
 *
 * @typedef {object} Product
 * @property {Element} preview
 * @property {string} [code] what to paste
 * @property {string} [address] for platforms that embed by address
 * @property {{ name: string, url: string, bytes: number }} [file] what to download
 *
 * @typedef {object} Form
 * @property {m.Message} name
 * @property {m.Message} where
 * @property {boolean} [isImage]
 * @property {(order: Order) => Promise<Product>} make
 */

/** @type {(name: string, blob: Blob, signal: AbortSignal) => NonNullable<Product["file"]>} */
function offer(name, blob, signal) {
  signal.throwIfAborted();
  const url = URL.createObjectURL(blob);
  signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  return { name, url, bytes: blob.size };
}

/**
 * @param {string} extension
 * @param {(drawing: import("../../engine/types.js").Drawing, options: Order & { isDark: boolean }) => Promise<Blob>} encode
 * @returns {Pick<Form, "isImage" | "make">}
 */
const image = (extension, encode) => ({
  isImage: true,
  async make(order) {
    const { attributes, signal } = order;
    const { board, problem, lang } = state;
    const moves = attributes.moves || movesOf((await solveInSlices(board, { signal })).solution, t);
    checkImageLength(moves.length, lang);
    const blob = await lend(
      () => drawMoves({ board, problem, lang }, { moves }),
      (drawing) => encode(drawing, { ...order, isDark: attributes.theme === "dark" }),
    );
    const file = offer(`marble-escape.${extension}`, blob, signal);
    return { file, code: markdown(file.name), preview: h("img", { src: file.url, alt: t(m.embedPreview) }) };
  },
});

/** @type {Record<string, Form>} */
export const FORMS = {
  script: {
    name: m.formScript,
    where: m.formScriptWhere,
    make: async ({ attributes, signal }) => ({
      preview: element(attributes),
      code: await scriptSnippet(attributes, signal),
    }),
  },
  iframe: {
    name: m.formIframe,
    where: m.formIframeWhere,
    make: async ({ attributes }) => ({
      preview: frame(attributes),
      code: frame(attributes).outerHTML,
      address: frameUrl(attributes),
    }),
  },
  gif: {
    name: m.formGif,
    where: m.formGifWhere,
    ...image("gif", async (drawing, options) => {
      return new Blob([await encodeGif(drawing, { ...options, size: IMAGE_SIZE, speed: 1 })], {
        type: "image/gif",
      });
    }),
  },
  svg: {
    name: m.formSvg,
    where: m.formSvgWhere,
    ...image(
      "svg",
      async (drawing, { isDark }) =>
        new Blob([renderSvg(drawing, IMAGE_SIZE, isDark, 1)], { type: "image/svg+xml" }),
    ),
  },
  png: {
    name: m.formPng,
    where: m.formPngWhere,
    ...image("png", (drawing, options) => encodeSheet(drawing, { ...options, t })),
  },
  file: {
    name: m.formFile,
    where: m.formFileWhere,
    async make({ attributes, signal }) {
      const blob = new Blob([await standalonePage(attributes, signal)], { type: "text/html" });
      return { preview: element(attributes), file: offer("marble-escape.html", blob, signal) };
    },
  },
};
