// The player's snippet, as each kind of site needs it written.

import * as m from "#messages";
import { rowsOf } from "../../engine/document.js";
import { h } from "../../shared/dom.js";
import { beside } from "../addresses.js";
import { t } from "../ui.js";
import { element, heightFor, linkBack } from "./snippets.js";

/** @import { Attributes } from "../state.js" */

/** @type {(attributes: Attributes, quote: (value: string) => string) => string} */
const spelt = (attributes, quote) =>
  Object.entries(attributes)
    .map(([name, value]) => `${name}=${quote(value)}`)
    .join(" ");

/** @param {string} text */
const jsxString = (text) => (/^[\w.:/-]*$/.test(text) ? `"${text}"` : `{${JSON.stringify(text)}}`);

/**
 * With no bare text in it, MDX leaves it out of a paragraph, where a <pre> can't be.
 * @param {Attributes} attributes
 */
function jsx(attributes) {
  const style = `style={{ display: "block", height: ${heightFor(attributes)}, overflow: "auto" }}`;
  const pre = `<pre>{${JSON.stringify(rowsOf(attributes.board).join("\n"))}}</pre>`;
  const link = `<a href=${jsxString(linkBack(attributes))}>{${JSON.stringify(t(m.embedLink))}}</a>`;
  return `<marble-escape ${spelt(attributes, jsxString)} ${style}>${pre}${link}</marble-escape>`;
}

/** One file serves every post, so it has the script that can show any view. */
const hugoShortcode = () => `<script src="${beside("marble-escape-full.js")}" defer></script>
<marble-escape{{ range $name, $value := .Params }} {{ $name | safeHTMLAttr }}="{{ $value }}"{{ end }} style="display:block;min-height:520px"></marble-escape>`;

/** @type {Record<string, { name: string, write: (attributes: Attributes, script: string) => Pick<import("./product.js").Product, "code" | "setup"> }>} */
export const PLATFORMS = {
  html: {
    name: "HTML: Jekyll, Astro, Tistory",
    // The element is on one line and inside a <div>, which Markdown engines leave alone.
    write: (attributes, src) => ({
      code: `${h("script", { src, defer: true }).outerHTML}\n${h("div", {}, element(attributes)).outerHTML}`,
    }),
  },
  mdx: {
    name: "MDX: Docusaurus",
    // React doesn't run a script that it renders after a link is followed, but Docusaurus runs those of <head>.
    write: (attributes, src) => ({
      code: `<head><script src=${jsxString(src)} defer /></head>\n\n${jsx(attributes)}`,
    }),
  },
  hugo: {
    name: "Hugo",
    write: (attributes) => ({
      code: `{{< marble-escape ${spelt(attributes, JSON.stringify)} >}}`,
      setup: { note: t(m.embedHugoSetup), code: hugoShortcode() },
    }),
  },
  react: {
    name: "React",
    write: (attributes) => ({
      code: jsx(attributes),
      setup: { note: t(m.embedReactSetup), code: 'import "marble-escape/element";' },
    }),
  },
};
