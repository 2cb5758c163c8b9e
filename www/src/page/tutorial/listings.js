// The listings' tabs, which all show the language that was chosen last, and the chapter on mistakes.

import * as m from "#messages";
import { mistakes } from "../../engine/catalogue.js";
import { defaultProblem } from "../../engine/problems.js";
import { h } from "../../shared/dom.js";
import { LANGUAGES } from "../../shared/languages.js";

import { stored } from "../stored.js";
import { t } from "../ui.js";

let language = stored("listing") ?? "python";

/** @param {string} chosen */
function show(chosen) {
  language = chosen;
  stored("listing", chosen);
  for (const part of document.querySelectorAll(/** @type {"pre"} */ (".listing [data-language]"))) {
    const isChosen = part.dataset.language === chosen;
    if (part.matches("pre")) part.hidden = !isChosen;
    else part.ariaPressed = `${isChosen}`;
    // The tilt is the same in every listing, so each opens at its search.
    const search = [...part.querySelectorAll(/** @type {"span"} */ (".hljs-title"))].find((name) =>
      /^(bfs|dfs|wins)$/.test(`${name.textContent}`),
    );
    if (search) part.scrollTop = search.offsetTop - part.offsetTop - 16;
  }
}

export function addTabs() {
  for (const listing of document.querySelectorAll(".listing")) {
    const ids = [...listing.querySelectorAll("pre")].map((code) => code.dataset.language ?? "");
    const tabs = ids.map((id) =>
      h("button", { type: "button", onclick: () => show(id), "data-language": id }, LANGUAGES[id].name),
    );
    listing.prepend(h("div", { class: "segments" }, ...tabs));
  }
  show(language);
}

/** Needs the engine. */
export function offerMistakes() {
  const player = document.querySelector("marble-escape[mistake]");
  const options = mistakes(defaultProblem(), document.documentElement.lang).map(({ id, title }) =>
    h("option", { value: id, selected: id === player?.getAttribute("mistake") }, title),
  );
  const select = h(
    "select",
    { id: "chosen-mistake", "aria-label": t(m.mistakesGallery), onchange: choose },
    ...options,
  );
  function choose() {
    player?.setAttribute("mistake", select.value);
  }
  player?.before(select);
  choose();
}
