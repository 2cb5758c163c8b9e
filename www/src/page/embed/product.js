// What the dialog has made, with the ways to take it away.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { isPublic } from "../addresses.js";
import { button, copy, copyImage, saveFile, t } from "../ui.js";

/**
 * @typedef {object} Product
 * @property {string} [link] to the playground, if that is all
 * @property {string} [input] with a link: the board as the judge gives it
 * @property {HTMLImageElement} [image] that the preview shows
 * @property {boolean} [isLocal] whether the code points at this computer
 * @property {boolean} [hasSource] whether it holds the whole of someone's program
 * @property {string} [code] what to paste
 * @property {{ note: string, code: string }} [setup] what a site needs once, first
 * @property {string} [address] for platforms that embed by address
 * @property {File} [file] what to download
 * @property {() => Promise<Blob>} [asPng] of an image that can be copied
 */

/** @type {(label: m.Message, text: string) => HTMLElement} */
const textBox = (label, text) => h("textarea", { readonly: true, rows: 3, "aria-label": t(label) }, text);

/**
 * @param {Product} product
 * @param {(() => void) | undefined} chooseFile
 */
export function describeProduct(
  { link, input, image, isLocal, hasSource, code, setup, address, file, asPng },
  chooseFile,
) {
  const status = h("span", { role: "status" });
  /** @type {(words: m.Message, tone: string) => void} */
  const report = (words, tone) => {
    status.className = tone;
    setText(status, t(words));
  };
  /** @type {(label: m.Message, text: string) => HTMLElement} */
  const copyButton = (label, text) =>
    button(t(label), async () => (await copy(text)) && report(m.embedCopied, "good"));

  const buttons = [
    link && copyButton(m.pageCopyLink, link),
    input && copyButton(m.pageCopyBoard, input),
    asPng &&
      button(t(m.figureCopy), () =>
        copyImage(asPng()).then((isCopied) =>
          isCopied ? report(m.embedCopied, "good") : report(m.figureNotCopied, "bad"),
        ),
      ),
    file &&
      button(t(m.embedDownload, { kilobytes: Math.ceil(file.size / 1000) }), () =>
        saveFile(file.name, file, file.type),
      ),
    code && copyButton(file ? m.embedCopyMarkdown : isLocal ? m.embedCopyForTest : m.embedCopyCode, code),
    image && copyButton(m.figureCopyAlt, image.alt),
    address && !isLocal && copyButton(m.embedCopyAddress, address),
  ].filter((part) => part instanceof HTMLElement);
  buttons[0].className = isLocal ? "" : "primary";

  const warning = h("p", { class: "warning" }, `${t(m.embedLocal)} `);
  if (chooseFile) warning.append(button(t(m.embedGetFile), chooseFile, { class: "primary" }));
  const sourceNote = hasSource ? [h("strong", { class: "has-source" }, t(m.walkHasSource))] : [];
  const actions = h("div", { class: "actions" }, ...buttons, ...sourceNote, status);
  if (link)
    return [
      textBox(m.formLink, link),
      actions,
      ...(isPublic() ? [] : [h("p", { class: "warning" }, t(m.pageLocalLink))]),
    ];
  const pasting = code ? [textBox(m.embedCode, code)] : [];
  if (image) {
    const facts = [
      file?.name,
      `${image.naturalWidth}×${image.naturalHeight} px`,
      ...(asPng ? [] : [t(m.figureNoCopy)]),
    ];
    return [
      actions,
      h("div", { class: "after" }, h("p", { class: "file-note" }, facts.join(" · ")), ...pasting),
    ];
  }
  const once = setup
    ? [
        h("p", {}, setup.note),
        textBox(m.embedSetup, setup.code),
        h("div", {}, copyButton(m.embedCopySetup, setup.code)),
      ]
    : [];
  return [...(isLocal ? [warning] : []), ...pasting, actions, ...once];
}
