// The page's own <marble-escape>, for those who need to ask it something.

import { find } from "../ui.js";

export const thePlayer = () => find("marble-escape", "player");

export const focusPlayer = () => thePlayer().ready.then(() => thePlayer().focus({ preventScroll: true }));

/** On a phone the board is above the text, out of sight. The wait lets the browser scroll to its caret first. */
export const revealPlayer = () =>
  requestAnimationFrame(() => find("div", "screen").scrollIntoView({ block: "nearest" }));
