// Coming back from the tutorial. Its links name only a place, so the tab keeps the work for them.

import { chooseMode, goToSolve } from "../actions.js";
import { readParameters } from "../parameters.js";

/** @typedef {{ saved: import("./read.js").Saved, url: string }} Entry */

const KEY = "marble-escape:left";

/** @param {Entry} entry */
export function keepForReturn(entry) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(entry));
  } catch {
    // Storage is blocked or full. Back still has the work.
  }
}

/**
 * If the address names only a place, this puts the tab's last work in the history entry.
 * @returns {() => void} what goes on to that place, once the page has read the entry
 */
export function resumeWork() {
  const { mode, lang, theme, ...others } = Object.fromEntries(readParameters());
  const namesOnlyPlace = Object.keys(others).length === 0 && (!mode || mode === "judge" || mode === "write");
  if (history.state || !namesOnlyPlace) return () => {};
  try {
    /** @type {Entry} */
    const { saved, url } = JSON.parse(sessionStorage.getItem(KEY) ?? "");
    history.replaceState({ ...saved, lang: lang ?? saved.lang }, "", url);
    return mode ? () => chooseMode(mode) : goToSolve;
  } catch {
    // Nothing was left.
    return () => {};
  }
}
