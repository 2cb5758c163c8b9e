// A player inside a player, for a view that adds something to any other view.

import { allCaptions } from "../shared/captions.js";
import { h } from "../shared/dom.js";

/**
 * It shows what its host would, but for `changes`. Its events stay inside the host, except
 * for an error, which is the host's too.
 * @param {import("./context.js").Context} context
 * @param {Record<string, string | undefined>} changes `undefined` takes an attribute away
 */
export function nestedPlayer({ host, options, board, boards }, changes) {
  const subject = host.hasAttribute("boards") ? { boards: boards.join(" ") } : { board };
  const attributes = Object.entries({ ...options, ...subject, ...changes });
  const player = h(
    "marble-escape",
    Object.fromEntries(attributes.filter(([, value]) => value !== undefined)),
    allCaptions(host).map((caption) => caption.cloneNode(true)),
  );
  for (const name of ["step", "end", "viewchange", "boardlayout"])
    player.addEventListener(name, (event) => event.stopPropagation());
  return player;
}

/** @type {(context: import("./context.js").Context, players: HTMLElement[]) => void} */
export function passOnTheme({ host, restylers }, players) {
  restylers.push(() => {
    for (const player of players) player.setAttribute("theme", host.getAttribute("theme") ?? "auto");
  });
}
