// The tutorial follows the theme chosen in the playground, and offers each figure as an image.

import * as m from "#messages";
import { h } from "../element/dom.js";
import { stored } from "../page/stored.js";
import { speaker } from "../words/index.js";

const t = speaker(document.documentElement.lang);
const theme = stored("theme") ?? "auto";
document.documentElement.dataset.theme = theme;

/** It has an engine of its own, so it loads only when it is asked for. */
const MAKER = "./figure-maker.js";

for (const player of document.querySelectorAll("marble-escape")) {
  player.setAttribute("theme", theme);
  /** @type {Record<string, string>} */
  let standing = {};
  player.addEventListener("viewchange", ({ detail }) => {
    standing = detail;
  });
  const status = h("span", { class: "bad", role: "status" });
  const save = async () => {
    /** @type {typeof import("./figure-maker.js") | void} */
    const maker = await import(MAKER).catch(() => status.replaceChildren(t(m.figureNotLoaded)));
    await maker?.saveFigure(player, standing);
  };
  player.after(
    h("p", { class: "save" }, status, h("button", { type: "button", onclick: save }, t(m.figureSave))),
  );
}
