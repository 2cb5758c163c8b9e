// The tutorial follows the theme chosen in the playground, and offers each figure as an image.

import * as m from "#messages";
import { define } from "../element/define.js";
import { LESSONS } from "../element/lessons.js";
import { init } from "../engine/start.js";
import { saveFigure } from "../page/embed/figure-saver.js";
import { stored } from "../page/stored.js";
import { followReader } from "../page/tutorial/contents.js";
import { addTabs, offerMistakes } from "../page/tutorial/listings.js";
import { askQuestions } from "../page/tutorial/questions.js";
import { t } from "../page/ui.js";
import { h } from "../shared/dom.js";

const theme = stored("theme") ?? "auto";
document.documentElement.dataset.theme = theme;

for (const player of document.querySelectorAll("marble-escape")) {
  player.setAttribute("theme", theme);
  if (player.closest(".question")) continue;
  /** @type {Record<string, string>} */
  let standing = {};
  player.addEventListener("viewchange", ({ detail }) => {
    standing = detail;
  });
  const onclick = () => saveFigure(player, standing);
  player.after(
    h("div", { class: "save" }, h("button", { type: "button", class: "link", onclick }, t(m.figureSave))),
  );
}
followReader();
askQuestions();
addTabs();
define(LESSONS);
// If the wasm can't start, each player says so.
init().then(offerMistakes, () => {});
