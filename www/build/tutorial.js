// The tutorial: Markdown with embeds in it, made into a page for each language.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import highlighter from "highlight.js";
import { Marked } from "marked";
import { readCatalogue } from "./messages.js";
import { root } from "./shell.js";
import { statementHtml } from "./statement.js";

/** @param {string} name */
const read = (name) => readFileSync(join(root, "www/tutorial", name), "utf8");

/**
 * A solution with its comments in one language. They are the catalogue's `solutionComment` messages.
 * @type {(file: string, lang: string) => string}
 */
function solution(file, lang) {
  const catalogue = readCatalogue();
  const keys = Object.keys(catalogue.en).filter((key) => key.startsWith("solutionComment"));
  return keys.reduce(
    (code, key) => code.replaceAll(catalogue.en[key], catalogue[lang][key]),
    read(`solutions/${file}`),
  );
}

/** For trying the judge: the Python solution with no comments, which gives up when blue drops. */
export const buggyExample = () =>
  read("solutions/solution.py")
    .replace(/ {2}# .*|^ *""".*\n/gm, "")
    .replace("continue", "return -1");

/** @param {string} edition */
const markdown = (edition) =>
  new Marked({
    renderer: {
      // A fence that names a file after its language shows that file, which is the one that CI checks.
      code({ text, lang = "text" }) {
        const [language, file] = lang.split(" ");
        const { value } = highlighter.highlight(file ? solution(file, edition) : text, { language });
        return `<pre tabindex="0"><code>${value}</code></pre>`;
      },
    },
  });

/** @type {(dist: string, engine: string) => Promise<void>} */
export async function writeTutorial(dist, engine) {
  const editions = Object.entries(readCatalogue());
  for (const [lang, { tutorialFile: file, tutorialTitle: title, tutorialHome: home }] of editions) {
    const others = editions
      .filter(([other]) => other !== lang)
      .map(
        ([other, words]) =>
          `<a class="plain" href="${words.tutorialFile}" lang="${other}">${words.languageName}</a>`,
      );
    const page = `<!doctype html>
<html lang="${lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="tutorial.css">
<script src="tutorial.js" defer></script>
<header class="masthead">
  <img src="icon.svg" alt="" width="36" height="36">
  <span class="titles">${title}</span>
  <a class="plain" href="index.html#lang=${lang}">${home}</a>
  ${others.join("")}
</header>
<main>
${markdown(lang).parse(read(`${lang}.md`).replace("<!-- statement -->", await statementHtml(lang, engine)))}</main>
</html>
`;
    writeFileSync(join(dist, file), page);
  }
}
