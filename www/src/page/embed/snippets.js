// The markup that a blogger pastes.

import * as m from "#messages";
import { rowsOf } from "../../engine/document.js";
import { solveInSlices } from "../../engine/solver.js";
import { h, withBreaks } from "../../shared/dom.js";
import { heightOf, VIEWS, viewNamedBy } from "../../shared/views.js";
import { beside, linkTo } from "../addresses.js";
import { t } from "../ui.js";

/** @import { Attributes } from "../state.js" */

/** @param {Attributes} attributes */
const viewOf = (attributes) => viewNamedBy((name) => attributes[name]);

/**
 * The address of the smaller script that shows all that the page does.
 * @type {(attributes: Attributes, signal: AbortSignal) => Promise<string>}
 */
export async function scriptUrl(attributes, signal) {
  const showsDeadEnd = async () => {
    if (viewOf(attributes) !== "watch" || attributes.moves) return false;
    return (
      (await solveInSlices(attributes.board, { signal, maxStates: 100_000 })).solution.status === "unsolvable"
    );
  };
  return beside(
    VIEWS[viewOf(attributes)].isLesson || (await showsDeadEnd())
      ? "marble-escape-full.js"
      : "marble-escape.js",
  );
}

/** @param {Attributes} attributes */
export const heightFor = (attributes) => heightOf(viewOf(attributes));

/** @param {Attributes} attributes */
export const linkBack = ({ theme, controls, autoplay, loop, ...rest }) => linkTo(rest);

/**
 * The element, with the board and a link inside for wherever the script doesn't run. The style
 * holds its place until the script loads.
 * @param {Attributes} attributes
 */
export function element(attributes, withLink = true) {
  const rows = withBreaks(rowsOf(attributes.board));
  const link = withLink ? [h("a", { href: linkBack(attributes) }, t(m.embedLink))] : [];
  const style = `display:block;height:${heightFor(attributes)}px;overflow:auto`;
  return h("marble-escape", { ...attributes, style }, h("pre", {}, ...rows), ...link);
}

/**
 * A server never sees the hash, so no board is too long for it.
 * @param {Attributes} attributes
 */
export const frameUrl = (attributes) => beside(`embed.html#${new URLSearchParams(attributes)}`);

/** @param {Attributes} attributes */
export const frame = (attributes) =>
  h("iframe", {
    src: frameUrl(attributes),
    title: t(m.embedName),
    width: "100%",
    height: heightFor(attributes),
    loading: "lazy",
    allow: "fullscreen",
    sandbox: "allow-scripts allow-popups allow-popups-to-escape-sandbox",
    style: "border:0",
  });

/**
 * A page with the script inside it, which needs no server.
 * @param {Attributes} attributes
 * @param {string} script its address
 * @param {AbortSignal} signal
 */
export async function standalonePage(attributes, script, signal) {
  const response = await fetch(script, { signal }).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(t(m.embedNoScript));
  }
  return `<!doctype html>
<html lang="${attributes.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${t(m.embedName)}</title>
<main style="max-width:760px;margin:24px auto">${element(attributes, false).outerHTML}</main>
<script>${await response.text()}</script>
</html>
`;
}
