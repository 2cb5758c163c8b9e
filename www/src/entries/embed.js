// embed.html: one player that fills its frame, set up from the address.

import { chooseLanguage } from "../i18n/index.js";
import { PLAYBACK, playbackOf, readParameters } from "../page/parameters.js";
import { withBreaks } from "../shared/dom.js";

async function show() {
  /** @type {string[]} */
  const attributes = Reflect.get(await customElements.whenDefined("marble-escape"), "observedAttributes");
  const player = document.createElement("marble-escape");
  player.lang = chooseLanguage();
  const parameters = readParameters();
  for (const [name, value] of parameters) {
    const step = name.match(/^caption-(\d+)$/)?.[1];
    if (step) {
      const caption = player.appendChild(document.createElement("p"));
      caption.dataset.step = step;
      caption.append(...withBreaks(value.split("\n")));
    } else if (attributes.includes(name) && ![...PLAYBACK, "playground"].includes(name)) {
      player.setAttribute(name, value);
    }
  }
  for (const [name, value] of Object.entries(playbackOf(parameters))) player.setAttribute(name, value);
  document.querySelector("main")?.replaceChildren(player);
}

show();
addEventListener("hashchange", show);
