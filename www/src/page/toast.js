// A short notice at the foot of the page.

import { commit, state } from "./state.js";

/** @typedef {{ message: string, action?: { label: import("#messages").Message, run: () => void } }} Toast */

/** @type {(message: string, action?: Toast["action"]) => void} An empty message takes the last one away. */
export function toast(message, action) {
  if (message || state.toast) commit({ toast: message ? { message, action } : undefined }, "notice");
}

/** @param {string} message one more thing to say of the same change */
export function addToToast(message) {
  const { toast: shown } = state;
  if (shown?.action) toast(`${message} ${shown.message}`, shown.action);
  else toast(message);
}
