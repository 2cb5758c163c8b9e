// The tutorial's Markdown as HTML, once its blocks have been replaced.

import highlighter from "highlight.js";
import { Marked } from "marked";

const CHANGES = { "+": "ins", "-": "del" };

/** @type {(code: string, language: string) => string} */
const highlighted = (code, language) => highlighter.highlight(code, { language }).value;

/** @type {(line: string, language: string) => string} Its sign is drawn by a style, so that it isn't copied. */
function diffLine(line, language) {
  const tag = Reflect.get(CHANGES, line[0] ?? "") ?? "span";
  const code = line.slice(1);
  const indent = code.length - code.trimStart().length;
  return `<${tag} style="--indent:${indent}ch">${highlighted(code, language)}\n</${tag}>`;
}

/** @type {(markdown: string, language: string) => { html: string, contents: string }} */
export function htmlOf(markdown, language) {
  /** @type {string[]} */
  const links = [];
  const marked = new Marked({
    renderer: {
      code({ text, lang = "text" }) {
        if (lang !== "diff") return `<pre tabindex="0"><code>${highlighted(text, lang)}</code></pre>`;
        const lines = text.split("\n").map((line) => diffLine(line, language));
        return `<pre class="diff"><code>${lines.join("")}</code></pre>`;
      },
      // "## Title <!-- id -->" is a chapter.
      heading({ text, depth }) {
        const [, title, id] = text.match(/^(.*) <!-- ([\w-]+) -->$/) ?? [];
        if (!id) return false;
        links.push(`<a href="#${id}">${links.length + 1}. ${title}</a>`);
        return `<h${depth} id="${id}">${links.length}. ${title}</h${depth}>`;
      },
    },
  });
  return { html: marked.parse(markdown, { async: false }), contents: links.join("") };
}
