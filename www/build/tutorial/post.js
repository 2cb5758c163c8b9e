// The tutorial as a post like any other: its Markdown, with the listings and recordings of one language put in.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fenced } from "../../src/markdown/fences.js";
import { readCatalogue } from "../messages.js";
import { root } from "../shell.js";
import { diffAt, programAt } from "./programs.js";
import { inputOf, STAGES } from "./stages.js";

/** `record.js` writes it. */
export const RECORDINGS = join(root, "www/tutorial/recordings.json");

/** @type {(lang: string, language: import("./programs.js").Language) => string} */
export function tutorialPost(lang, language) {
  const words = readCatalogue()[lang];
  const recordings = JSON.parse(readFileSync(RECORDINGS, "utf8"))[language];
  /** @param {string} stage */
  const listing = (stage) =>
    [
      fenced(diffAt(stage, language), "diff"),
      `<details><summary>${words.tutorialWhole}</summary>`,
      fenced(programAt(stage, language), language),
      words.tutorialPrints.replace("{output}", `\`${STAGES[stage].prints}\``),
      fenced(inputOf(stage), "text"),
      "</details>",
    ].join("\n\n");
  return readFileSync(join(root, `www/tutorial/${lang}.md`), "utf8")
    .replace(/\{\{lines (\w+)\}\}/g, (_, stage) => listing(stage))
    .replace(/\{\{recording (\w+)\}\}/g, (_, stage) => recordings[stage])
    .replace(/\{\{board (\w+)\}\}/g, (_, stage) => STAGES[stage].rows.join("\n"));
}
