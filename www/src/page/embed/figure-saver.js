// The dialog that saves one of the tutorial's figures.

import { mistakes } from "../../engine/catalogue.js";
import { defaultProblem } from "../../engine/problems.js";
import { init } from "../../engine/start.js";
import { readBoard } from "../../engine/text.js";
import { allCaptions } from "../../shared/captions.js";
import { h } from "../../shared/dom.js";
import { openDialog } from "./dialog.js";
import { IMAGE_FORMS } from "./image-forms.js";

const { lang } = document.documentElement;
const dialog = document.body.appendChild(h("dialog", { "aria-labelledby": "dialog-title" }));

/** @param {Element} player One with no board shows a mistake on that mistake's own. */
function codeOf(player) {
  const mistake = mistakes(defaultProblem(), "").find(({ id }) => id === player.getAttribute("mistake"));
  return readBoard(player.getAttribute("board") ?? mistake?.board ?? "", lang);
}

/**
 * @param {HTMLElementTagNameMap["marble-escape"]} player
 * @param {Record<string, string>} standing its last `viewchange`
 */
export async function saveFigure(player, standing) {
  await init();
  // Where a loop happens to be is no choice of the reader's.
  const changes = { ...standing, ...(player.hasAttribute("autoplay") && { step: "" }) };
  const all = {
    ...Object.fromEntries([...player.attributes].map(({ name, value }) => [name, value])),
    ...changes,
    board: codeOf(player),
    lang,
  };
  const attributes = Object.fromEntries(Object.entries(all).filter(([, value]) => value));
  const captions = Object.fromEntries(
    allCaptions(player).map((caption) => [caption.getAttribute("data-step"), caption.textContent]),
  );
  openDialog(dialog, { attributes, captions, shown: player.moves }, IMAGE_FORMS, "png");
}
