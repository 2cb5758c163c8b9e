// embed.html: one player that fills its frame, set up from the address.

import { chooseLanguage } from "./language.js";
import { readParameters } from "./parameters.js";

const VALUES = [
  "board",
  "mode",
  "problem",
  "moves",
  "step",
  "speed",
  "lang",
  "theme",
  "controls",
  "strategy",
  "mistake",
  "order",
];
const SWITCHES = ["autoplay", "loop"];

function show() {
  const player = document.createElement("marble-escape");
  player.lang = chooseLanguage();
  for (const [name, value] of readParameters()) {
    const step = name.match(/^caption-(\d+)$/)?.[1];
    if (step) {
      const caption = player.appendChild(document.createElement("p"));
      caption.dataset.step = step;
      caption.textContent = value;
    } else if (VALUES.includes(name)) {
      player.setAttribute(name, value);
    } else if (SWITCHES.includes(name) && !["0", "false"].includes(value)) {
      player.setAttribute(name, value === "1" ? "" : value);
    }
  }
  document.querySelector("main")?.replaceChildren(player);
}

show();
addEventListener("hashchange", show);
