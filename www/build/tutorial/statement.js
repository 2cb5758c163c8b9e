// The problem's statement for the tutorial's first chapter, from the engine that gives it to the judge.

import { loadEngine } from "../load-engine.js";
import { readCatalogue } from "../messages.js";

/** @param {string} text with `code` between backquotes, and nothing that HTML would read as markup */
const paragraph = (text) => `<p>${text.replace(/`(.*?)`/g, "<code>$1</code>")}</p>`;

/** @type {(lang: string, folder: string) => Promise<string>} `folder` is the engine's. */
export async function statementHtml(lang, folder) {
  const engine = await loadEngine(folder);
  const words = readCatalogue()[lang];

  /** @param {number} problem */
  function parts(problem) {
    const statement = engine.statement(`${problem}`, lang);
    const samples = statement.samples.map(({ input, output, remark, code }, i) => {
      const link = `<a href="index.html#board=${code}&amp;problem=${problem}&amp;lang=${lang}">${words.statementPlay}</a>`;
      return `<div class="statement-sample"><b>${words.statementSample.replace("{number}", `${i + 1}`)}</b>
<div><small>${words.statementInput}</small><pre>${input}</pre></div>
<div><small>${words.statementOutput}</small><pre>${output}</pre></div><p>${remark} ${link}</p></div>`;
    });
    return {
      ...statement,
      printing: statement.output.map(paragraph).join(""),
      examples: `<div class="samples">${samples.join("")}</div>`,
      source: `<p class="credit">${statement.credit} <a href="${statement.original}">${words.statementOriginal}</a></p>`,
    };
  }

  const main = parts(engine.defaultProblem());
  const others = [...engine.problems()]
    .filter((problem) => problem !== engine.defaultProblem())
    .map((problem) => {
      const { title, story, printing, examples, source } = parts(problem);
      return `<details><summary>${problem} · ${title}</summary>${paragraph(story[story.length - 1])}${printing}${examples}${source}</details>`;
    });
  return `<details class="statement"><summary>${words.tutorialStatement}</summary>${main.story.map(paragraph).join("")}
<h3>${words.statementInput}</h3>${main.input.map(paragraph).join("")}
<h3>${words.statementOutput}</h3>${main.printing}<p>${main.limits}</p>${main.examples}${main.source}
<p>${words.statementVariants}</p>${others.join("")}</details>`;
}
