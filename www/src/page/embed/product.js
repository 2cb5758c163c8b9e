// What the dialog has made, with the ways to take it away.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { isPublic } from "../addresses.js";
import { button, copy, saveFile, t } from "../ui.js";

/**
 * @typedef {object} Product
 * @property {string} [link] to the playground, if that is all
 * @property {string} [input] with a link: the board as the judge gives it
 * @property {Element} [preview] unless it is an image
 * @property {string} [code] what to paste
 * @property {{ note: string, code: string }} [setup] what a site needs once, first
 * @property {string} [address] for platforms that embed by address
 * @property {File} [file] what to download
 * @property {string} [alt] of an image
 * @property {() => Promise<Blob>} [asPng] of an image that can be copied
 */

/** @type {(label: m.Message, text: string) => HTMLElement} */
const textBox = (label, text) => h("textarea", { readonly: true, rows: 3, "aria-label": t(label) }, text);

/**
 * @param {Product} product
 * @param {string | undefined} url of its file, for the preview
 * @param {(() => void) | undefined} chooseFile
 */
export function describeProduct(
  { link, input, preview, code, setup, address, file, alt, asPng },
  url,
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

  async function copyImage() {
    try {
      // Safari wants the item while the click lasts, so it is given a promise.
      await navigator.clipboard.write([new ClipboardItem({ "image/png": asPng?.() ?? "" })]);
      report(m.embedCopied, "good");
    } catch {
      report(m.figureNotCopied, "bad");
    }
  }
  const buttons = [
    link && copyButton(m.pageCopyLink, link),
    input && copyButton(m.pageCopyBoard, input),
    asPng && button(t(m.figureCopy), copyImage),
    file &&
      button(t(m.embedDownload, { kilobytes: Math.ceil(file.size / 1000) }), () =>
        saveFile(file.name, file, file.type),
      ),
    code && copyButton(file ? m.embedCopyMarkdown : m.embedCopyCode, code),
    alt && copyButton(m.figureCopyAlt, alt),
    address && copyButton(m.embedCopyAddress, address),
  ].filter((part) => part instanceof HTMLElement);
  buttons[0].className = "primary";

  const warning = h("p", { class: "warning" }, `${t(file ? m.embedLocalLink : m.embedLocal)} `);
  if (chooseFile && !file) warning.append(button(t(m.embedGetFile), chooseFile));
  const actions = h("div", { class: "actions" }, ...buttons, status);
  if (link)
    return [
      textBox(m.formLink, link),
      actions,
      ...(isPublic() ? [] : [h("p", { class: "warning" }, t(m.pageLocalLink))]),
    ];
  const pasting = code ? [textBox(m.embedCode, code), ...(isPublic() ? [] : [warning])] : [];
  if (!preview) return [actions, ...imagePreview(`${url}`, `${alt}`, `${file?.name}`, !asPng), ...pasting];
  const once = setup
    ? [
        h("p", {}, setup.note),
        textBox(m.embedSetup, setup.code),
        h("div", {}, copyButton(m.embedCopySetup, setup.code)),
      ]
    : [];
  return [...pasting, actions, ...once, h("div", { class: "preview" }, preview)];
}

/** @type {(src: string, alt: string, name: string, isMoving: boolean) => HTMLElement[]} */
function imagePreview(src, alt, name, isMoving) {
  const note = h("p", { class: "file-note" });
  const onload = () =>
    setText(
      note,
      `${name} · ${image.naturalWidth}×${image.naturalHeight} px${isMoving ? ` · ${t(m.figureNoCopy)}` : ""}`,
    );
  const image = h("img", { src, alt, onload });
  return [h("div", { class: "preview" }, image), note];
}
