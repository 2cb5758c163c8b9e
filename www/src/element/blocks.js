// Turning a page's `marble` blocks into figures, those that are added later included.

import * as m from "#messages";
import { readBlock } from "../engine/lessons.js";
import { init } from "../engine/start.js";
import { chooseLanguage, speaker } from "../i18n/index.js";
import { lineAtFault, playerOf } from "../shared/blocks.js";
import { h } from "../shared/dom.js";

/** Marks a converted block. It also keeps a second copy of the script from doing the work again. */
const DONE = "data-marble-escape";

/** @param {Element} code The block stays in the page, hidden, since a framework may own it. */
function convert(code) {
  const pre = /** @type {HTMLElement} */ (code.parentElement);
  const lang = chooseLanguage(pre.closest("[lang]")?.getAttribute("lang"));
  /** @type {(line: number, reason: string) => HTMLElement} */
  const complaint = (line, reason) =>
    h(
      "p",
      { role: "alert", class: "marble-escape-error" },
      `⚠ ${speaker(lang)(m.errorBlockLine, { line, reason })}`,
    );
  code.setAttribute(DONE, "");

  const block = readBlock(code.textContent ?? "", lang);
  if ("reason" in block) return pre.after(complaint(block.line, block.reason));
  const player = playerOf(block);
  player.style.marginBlock = "1em";
  player.addEventListener("boarderror", ({ detail }) => {
    pre.style.removeProperty("display");
    player.replaceWith(complaint(lineAtFault(block, detail), detail.message));
  });
  pre.style.setProperty("display", "none", "important");
  pre.after(player);
}

export async function convertBlocks() {
  try {
    await init();
  } catch {
    // A block is a readable board as it is.
    return;
  }
  const convertNew = () => {
    // While the page is still being read, a block may not be whole.
    if (document.readyState === "loading") return;
    for (const code of document.querySelectorAll(`pre > code.language-marble:not([${DONE}])`)) convert(code);
  };
  new MutationObserver(convertNew).observe(document, { childList: true, subtree: true });
  document.addEventListener("readystatechange", convertNew);
  convertNew();
}
