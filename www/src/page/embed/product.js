// What the dialog has made, with the ways to take it away.

import * as m from "#messages";
import { h } from "../../element/dom.js";
import { button, copy, t } from "../ui.js";
import { isPublic } from "./snippets.js";

/**
 * @param {import("./forms.js").Product} product
 * @param {() => void} chooseFile
 */
export function describeProduct({ preview, code, address, file }, chooseFile) {
  const status = h("span", { class: "good", role: "status" });
  /** @type {(label: m.Message, text: string, isMain: boolean) => HTMLElement} */
  const copyButton = (label, text, isMain) =>
    button(t(label), async () => status.replaceChildren((await copy(text)) ? t(m.embedCopied) : ""), {
      class: isMain && "primary",
    });

  const actions = h("div", { class: "actions" });
  if (file) {
    const label = t(m.embedDownload, { kilobytes: Math.ceil(file.bytes / 1000) });
    actions.append(
      button(label, () => h("a", { href: file.url, download: file.name }).click(), { class: "primary" }),
    );
  }
  if (code) actions.append(copyButton(file ? m.embedCopyMarkdown : m.embedCopyCode, code, !file));
  if (address) actions.append(copyButton(m.embedCopyAddress, address, false));
  actions.append(status);

  const warning = h(
    "p",
    { class: "warning" },
    `${t(file ? m.embedLocalLink : m.embedLocal)} `,
    button(t(m.embedGetFile), chooseFile),
  );
  return [
    ...(code && !isPublic() ? [warning] : []),
    ...(code ? [h("textarea", { readonly: true, rows: 3, "aria-label": t(m.embedCode) }, code)] : []),
    actions,
    h("div", { class: "preview" }, preview),
  ];
}
