// Marks the chapter that is being read in the table of contents.

import { pointEditionsAt } from "./editions.js";

export function followReader() {
  const links = [...document.querySelectorAll(/** @type {"a"} */ (".contents a"))];
  function mark() {
    const isReached = (/** @type {HTMLAnchorElement} */ { hash }) =>
      (document.getElementById(hash.slice(1))?.getBoundingClientRect().top ?? 0) < innerHeight / 3;
    const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const reached = links.findLast((link) => isAtEnd || isReached(link));
    pointEditionsAt(reached?.hash ?? "");
    const current = reached ?? links[0];
    if (current.ariaCurrent) return;
    for (const link of links) link.ariaCurrent = link === current ? "location" : null;
    // On a phone the contents are one row that scrolls.
    current.parentElement?.scrollTo({ left: current.offsetLeft - 40 });
  }
  addEventListener("scroll", mark, { passive: true });
  mark();
}
