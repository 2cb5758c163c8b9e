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
  read("solutions/bfs/solution.py")
    .replace(/ {2}# .*|^ *""".*\n/gm, "")
    .replace("continue", "return -1");

const LISTINGS = { python: "solution.py", cpp: "solution.cpp", java: "Main.java" };

/** @type {(edition: string) => { html: string, contents: string }} */
function render(edition) {
  /** @type {string[]} */
  const links = [];
  const marked = new Marked({
    renderer: {
      // A fence that is named after a folder of solutions shows its files, which are the ones that CI judges.
      code({ lang: folder }) {
        const listings = Object.entries(LISTINGS).map(([language, file]) => {
          const { value } = highlighter.highlight(solution(`${folder}/${file}`, edition), { language });
          return `<pre tabindex="0" data-language="${language}"><code>${value}</code></pre>`;
        });
        return `<div class="listing">${listings.join("")}</div>`;
      },
      // "## Title {id}" is a chapter.
      heading({ text, depth }) {
        const [, title, id] = text.match(/^(.*) \{([\w-]+)\}$/) ?? [];
        if (!id) return false;
        links.push(`<a href="#${id}">${links.length + 1}. ${title}</a>`);
        return `<h${depth} id="${id}">${links.length}. ${title}</h${depth}>`;
      },
    },
  });
  return { html: marked.parse(read(`${edition}.md`), { async: false }), contents: links.join("") };
}

/** @type {(dist: string, engine: string) => Promise<void>} */
export async function writeTutorial(dist, engine) {
  const editions = Object.entries(readCatalogue());
  for (const [lang, words] of editions) {
    const { html, contents } = render(lang);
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
<title>${words.tutorialTitle}</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="tutorial.css">
<script src="tutorial.js" defer></script>
<header class="masthead">
  <img src="icon.svg" alt="" width="36" height="36">
  <div class="titles"><span class="name">${words.pageName}</span><p>${words.pageTagline}</p></div>
  <nav class="places" aria-label="${words.pageName}">
    <a href="index.html#lang=${lang}">${words.placeSolve}</a>
    <a href="index.html#mode=judge&amp;lang=${lang}">${words.modeJudge}</a>
    <a href="${words.tutorialFile}" aria-current="page">${words.pageTutorial}</a>
  </nav>
  ${others.join("")}
</header>
<div class="book">
<nav class="contents" aria-label="${words.tutorialContents}">${contents}</nav>
<main>
${html.replace("<!-- statement -->", await statementHtml(lang, engine))}</main>
</div>
</html>
`;
    writeFileSync(join(dist, words.tutorialFile), page);
  }
}
