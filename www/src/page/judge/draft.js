// The solution in the editor, kept on this device. Each tab has its own, and a new tab gets the latest.

import { LANGUAGES } from "../../shared/languages.js";

/** @typedef {{ source: string, language: string, isChosen: boolean }} Draft */

const KEY = "marble-escape:draft";
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @returns {Draft} */
export function loadDraft() {
  for (const store of STORES) {
    try {
      const { source, language, isChosen } = JSON.parse(window[store].getItem(KEY) ?? "");
      if (typeof source === "string" && Object.hasOwn(LANGUAGES, language))
        return { source, language, isChosen: Boolean(isChosen) };
    } catch {
      // There is none, or storage is blocked.
    }
  }
  return { source: "", language: "python", isChosen: false };
}

/** @param {Draft} draft */
export function saveDraft(draft) {
  for (const store of STORES) {
    try {
      window[store].setItem(KEY, JSON.stringify(draft));
    } catch {
      // Storage is blocked, or full.
    }
  }
}
