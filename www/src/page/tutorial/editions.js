// The links to the same chapter in another language, of the text or of the program.

import { stored } from "../stored.js";

/** @param {string} selector */
const linksAt = (selector) => [...document.querySelectorAll(/** @type {"a"} */ (selector))];

export function linkEditions() {
  const programs = linksAt(".programs a");
  for (const link of programs) link.addEventListener("click", () => stored("listing", link.dataset.language));

  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (visit?.type !== "navigate") return;
  // The site's own links lead to the first, and a reader may have chosen another before.
  const chosen = programs.find((link) => link.dataset.language === stored("listing"));
  if (programs[0].ariaCurrent && chosen && !chosen.ariaCurrent) location.replace(chosen.href + location.hash);
}

/** @param {string} hash */
export function pointEditionsAt(hash) {
  for (const link of linksAt(".edition")) link.hash = hash;
}
