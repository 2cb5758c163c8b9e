// Draw in full screen, which has to hold the tools as well as the player.

import { thePlayer } from "../player/element.js";
import { useChange } from "../render.js";
import { state } from "../state.js";

/** @param {boolean} isOn */
function fill(isOn) {
  document.body.classList.toggle("filled", isOn);
  // Where the browser refuses, the window is filled all the same.
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement === document.documentElement) document.exitFullscreen();
}

export function useFullScreen() {
  useChange([], () => {
    thePlayer().addEventListener("fullscreenrequest", (event) => {
      if (state.mode !== "draw") return;
      event.preventDefault();
      fill(!document.body.matches(".filled"));
    });
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || fill(false));
  });
  useChange([state.mode, Boolean(state.board)], () => fill(false));
}
