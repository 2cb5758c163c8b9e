// The button that gives a player the whole screen, for a class.

import * as m from "#messages";
import { iconButton } from "../shared/icons.js";
import { emit } from "./events.js";

/** @param {import("./context.js").Context} context */
export function fullScreenButton({ host, keys, t }) {
  // In a frame that may not have the screen, there is nothing more to fill.
  if (!document.fullscreenEnabled && window !== parent) return "";
  // The host itself may have a height from its page that would hold it back.
  const box = /** @type {Element} */ (host.shadowRoot?.querySelector(".reset"));

  /** An iPhone gives the screen to videos only, so there the player fills the window. */
  const fillWindow = () => {
    box.classList.toggle("filling");
    offerEscape();
  };
  const offerEscape = () => {
    if (box.matches(".filling")) keys.Escape = fillWindow;
    else delete keys.Escape;
  };
  offerEscape();

  return iconButton("expand", t(m.playerFullScreen), () => {
    if (!emit(host, "fullscreenrequest", {}, true)) return;
    if (!document.fullscreenEnabled || box.matches(".filling")) fillWindow();
    else if (box.matches(":fullscreen")) document.exitFullscreen();
    else box.requestFullscreen().catch(fillWindow);
    // Space is then for playing, and not for this button.
    box.querySelector(/** @type {"div"} */ (".frame"))?.focus({ preventScroll: true });
  });
}
