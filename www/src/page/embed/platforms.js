// The player's snippet, as each kind of site needs it written.

import * as m from "#messages";
import { rowsOf } from "../../engine/document.js";
import { h } from "../../shared/dom.js";
import { reference } from "../../shared/markdown.js";
import { t } from "../ui.js";
import { element, heightFor, linkBack, markupOf } from "./snippets.js";

/** @import { Attributes } from "../state.js" */
/** @import { Captions } from "./snippets.js" */

/** @type {(attributes: Attributes, quote: (value: string) => string) => string} */
const spelt = (attributes, quote) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}=${quote(value)}`)
    .join(" ");

/** @param {string} text */
const jsxText = (text) => `{${JSON.stringify(text)}}`;
/** @param {string} text */
const jsxString = (text) => (/^[\w.:/-]*$/.test(text) ? `"${text}"` : jsxText(text));

/**
 * With no bare text in it, MDX leaves it out of a paragraph, where a <pre> can't be.
 * @type {(attributes: Attributes, captions: Captions) => string}
 */
function jsx(attributes, captions) {
  const style = `style={{ display: "block", height: ${heightFor(attributes)}, overflow: "auto" }}`;
  const href = linkBack(attributes);
  const content = [
    `<pre>${jsxText(rowsOf(attributes.board).join("\n"))}</pre>`,
    ...Object.entries(captions).map(([step, text]) => `<p data-step="${step}">${jsxText(text)}</p>`),
    href && `<a href=${jsxString(href)}>${jsxText(t(m.embedLink))}</a>`,
  ];
  return `<marble-escape ${spelt(attributes, jsxString)} ${style}>${content.join("")}</marble-escape>`;
}

/** @type {(src?: string) => string[]} */
const scriptTag = (src) => (src ? [h("script", { src, defer: true }).outerHTML] : []);

const HUGO_ELEMENT = `<marble-escape{{ range $name, $value := .Params }}{{ if not (hasPrefix $name "caption_") }} {{ $name | safeHTMLAttr }}="{{ htmlUnescape $value }}"{{ end }}{{ end }} style="display:block;min-height:520px">
{{- range $name, $value := .Params }}{{ if hasPrefix $name "caption_" }}<p data-step="{{ substr $name 8 }}">{{ htmlUnescape $value }}</p>{{ end }}{{ end -}}
</marble-escape>`;

/** @param {string} text Hugo's own escapes can't give every character, so the shortcode reads references. */
const hugoString = (text) => `"${text.replace(/["&\\\n]/g, reference)}"`;

/**
 * `src` is the script's address, if the snippet is to load it.
 * @type {Record<string, { name: string, write: (attributes: Attributes, captions: Captions, src?: string) => { code: string, setup?: { note: string, code: string } } }>}
 */
export const PLATFORMS = {
  html: {
    name: "HTML: Jekyll, Astro, Tistory",
    // The element is on one line and inside a <div>, which Markdown engines leave alone.
    write: (attributes, captions, src) => ({
      code: [...scriptTag(src), markupOf(h("div", {}, element(attributes, captions)))].join("\n"),
    }),
  },
  mdx: {
    name: "MDX: Docusaurus",
    // React doesn't run a script that it renders after a link is followed, but Docusaurus runs those of <head>.
    write: (attributes, captions, src) => ({
      code: `${src ? `<head><script src=${jsxString(src)} defer /></head>\n\n` : ""}${jsx(attributes, captions)}`,
    }),
  },
  hugo: {
    name: "Hugo",
    write(attributes, captions, src) {
      const told = Object.entries(captions).map(([step, text]) => [`caption_${step}`, text]);
      return {
        code: `{{< marble-escape ${spelt({ ...attributes, ...Object.fromEntries(told) }, hugoString)} >}}`,
        setup: { note: t(m.embedHugoSetup), code: [...scriptTag(src), HUGO_ELEMENT].join("\n") },
      };
    },
  },
  react: {
    name: "React",
    write: (attributes, captions) => ({
      code: jsx(attributes, captions),
      setup: { note: t(m.embedReactSetup), code: 'import "marble-escape/element";' },
    }),
  },
};
