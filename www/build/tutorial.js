// The tutorial: Markdown with embeds in it, made into a page for each language.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import highlighter from "highlight.js";
import { Marked } from "marked";
import { root } from "./shell.js";

const EDITIONS = [
  {
    lang: "en",
    file: "tutorial.html",
    name: "English",
    title: "Baekjoon 13460, explained",
    home: "Playground",
  },
  {
    lang: "ko",
    file: "tutorial.ko.html",
    name: "한국어",
    title: "백준 13460번 구슬 탈출 2 해설",
    home: "플레이그라운드",
  },
];

/** @param {string} name */
const read = (name) => readFileSync(join(root, "www/tutorial", name), "utf8");

const markdown = new Marked({
  renderer: {
    // A fence that names a file after its language shows that file, which is the one that CI checks.
    code({ text, lang = "text" }) {
      const [language, file] = lang.split(" ");
      const { value } = highlighter.highlight(file ? read(`solutions/${file}`) : text, { language });
      return `<pre tabindex="0"><code>${value}</code></pre>`;
    },
  },
});

/** @param {string} dist */
export function writeTutorial(dist) {
  for (const [i, { lang, file, title, home }] of EDITIONS.entries()) {
    const other = EDITIONS[1 - i];
    const page = `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="tutorial.css">
<script src="tutorial.js" defer></script>
<script src="marble-escape-full.js" defer></script>
<header class="masthead">
  <img src="icon.svg" alt="" width="36" height="36">
  <span class="titles">${title}</span>
  <a class="plain" href="index.html#lang=${lang}">${home}</a>
  <a class="plain" href="${other.file}" lang="${other.lang}">${other.name}</a>
</header>
<main>
${markdown.parse(read(`${lang}.md`))}</main>
</html>
`;
    writeFileSync(join(dist, file), page);
  }
}
