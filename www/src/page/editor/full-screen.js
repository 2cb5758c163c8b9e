// Draw in full screen, which has to hold the tools as well as the player.

import { player } from "../player/index.js";
import { state, watch } from "../state.js";

export function startFullScreen() {
  /** @param {boolean} isOn */
  function fill(isOn) {
    document.body.classList.toggle("filled", isOn);
    // Where the browser refuses, the window is filled all the same.
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === document.documentElement) document.exitFullscreen();
  }
  player.addEventListener("fullscreenrequest", (event) => {
    if (state.mode !== "draw") return;
    event.preventDefault();
    fill(!document.body.matches(".filled"));
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || fill(false));
  watch(
    ({ mode, board }) => [mode, Boolean(board)],
    () => fill(false),
  );
}
