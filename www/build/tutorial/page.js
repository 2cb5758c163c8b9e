// The tutorial's pages: one for each language of the text and each language of the program.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "../bundle.js";
import { shortHash } from "../fresh.js";
import { readCatalogue } from "../messages.js";
import { htmlOf } from "./html.js";
import { tutorialPost } from "./post.js";
import { FILES } from "./programs.js";
import { statementHtml } from "./statement.js";

/** @import { Language } from "./programs.js" */

const LANGUAGES = /** @type {Language[]} */ (Object.keys(FILES));
const NAMES = { python: "Python", cpp: "C++", java: "Java" };

/** @type {(lang: string, language: Language) => string} */
function fileOf(lang, language) {
  const file = readCatalogue()[lang].tutorialFile;
  return language === LANGUAGES[0] ? file : file.replace(".", `-${language}.`);
}

/** @type {(engine: string) => Promise<typeof import("../../src/entries/publisher.js")>} */
async function loadPublisher(engine) {
  const { outputFiles = [] } = await bundle(engine, {
    entryPoints: ["publisher.js"],
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}

/** @type {(dist: string, engine: string) => Promise<void>} */
export async function writeTutorial(dist, engine) {
  const { init, renderPost, SCRIPT, settingsOf } = await loadPublisher(engine);
  await init();
  mkdirSync(join(dist, "figures"), { recursive: true });
  for (const lang of Object.keys(readCatalogue())) {
    const statement = await statementHtml(lang, engine);
    for (const language of LANGUAGES) {
      const text = tutorialPost(lang, language);
      const post = await renderPost(text, settingsOf(text, { platform: "static", lang, script: SCRIPT }));
      let { markdown } = post;
      // The pages have many of their pictures in common.
      for (const { path, image } of post.figures) {
        const shared = `figures/${shortHash(Buffer.from(image.bytes))}.${image.format}`;
        writeFileSync(join(dist, shared), image.bytes);
        markdown = markdown.replace(path, shared);
      }
      const { html, contents } = htmlOf(markdown, language);
      const page = pageOf(lang, language, html.replace("<!-- statement -->", statement), contents);
      writeFileSync(join(dist, fileOf(lang, language)), page);
      writeFileSync(join(dist, postFileOf(lang, language)), text);
    }
  }
}

/** @type {typeof fileOf} */
const postFileOf = (lang, language) => fileOf(lang, language).replace(/html$/, "md");

/** @type {(lang: string, language: Language, html: string, contents: string) => string} */
function pageOf(lang, language, html, contents) {
  const words = readCatalogue()[lang];
  const translations = Object.entries(readCatalogue())
    .filter(([other]) => other !== lang)
    .map(
      ([other, { languageName }]) =>
        `<a class="plain edition" href="${fileOf(other, language)}" lang="${other}">${languageName}</a>`,
    );
  const programs = LANGUAGES.map((other) => {
    const current = other === language ? ' aria-current="true"' : "";
    return `<a class="edition" href="${fileOf(lang, other)}" data-language="${other}"${current}>${NAMES[other]}</a>`;
  });
  return `<!doctype html>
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
    <a href="index.html#mode=write&amp;lang=${lang}">${words.placeWrite}</a>
    <a href="${fileOf(lang, language)}" aria-current="page">${words.pageTutorial}</a>
  </nav>
  ${translations.join("")}
</header>
<div class="book">
<div class="guide">
<nav class="contents" aria-label="${words.tutorialContents}">${contents}</nav>
<nav class="programs" aria-label="${words.tutorialLanguage}">${programs.join("")}</nav>
</div>
<main>
${html}
<p class="reuse">${words.tutorialReuse} <a id="reuse" href="${postFileOf(lang, language)}" download>${words.tutorialOpenInWrite}</a></p>
</main>
</div>
</html>
`;
}
