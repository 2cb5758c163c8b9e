// embed.html: one player that fills its frame, set up from the address.

import { chooseLanguage } from "./language.js";
import { applyPlayback, readParameters } from "./parameters.js";

const VALUES = [
  "board",
  "mode",
  "problem",
  "moves",
  "step",
  "lang",
  "theme",
  "controls",
  "strategy",
  "mistake",
  "order",
];

function show() {
  const player = document.createElement("marble-escape");
  player.lang = chooseLanguage();
  const parameters = readParameters();
  for (const [name, value] of parameters) {
    const step = name.match(/^caption-(\d+)$/)?.[1];
    if (step) {
      const caption = player.appendChild(document.createElement("p"));
      caption.dataset.step = step;
      caption.textContent = value;
    } else if (VALUES.includes(name)) {
      player.setAttribute(name, value);
    }
  }
  applyPlayback(player, parameters);
  document.querySelector("main")?.replaceChildren(player);
}

show();
addEventListener("hashchange", show);
