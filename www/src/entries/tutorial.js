// The tutorial follows the theme chosen in the playground, and offers each figure as an image.

import * as m from "#messages";
import { define } from "../element/define.js";
import { LESSONS } from "../element/lessons.js";
import { speaker } from "../i18n/index.js";
import { saveFigure } from "../page/embed/figure-saver.js";
import { stored } from "../page/stored.js";
import { h } from "../shared/dom.js";

const t = speaker(document.documentElement.lang);
const theme = stored("theme") ?? "auto";
document.documentElement.dataset.theme = theme;

for (const player of document.querySelectorAll("marble-escape")) {
  player.setAttribute("theme", theme);
  /** @type {Record<string, string>} */
  let standing = {};
  player.addEventListener("viewchange", ({ detail }) => {
    standing = detail;
  });
  const onclick = () => saveFigure(player, standing);
  player.after(h("p", { class: "save" }, h("button", { type: "button", onclick }, t(m.figureSave))));
}
define(LESSONS);
