// The markup that a blogger pastes.

import * as m from "#messages";
import { rowsOf } from "../../engine/document.js";
import { solveInSlices } from "../../engine/solver.js";
import { needingFullScript } from "../../shared/attributes.js";
import { h, withBreaks } from "../../shared/dom.js";
import { heightOf, VIEWS, viewNamedBy } from "../../shared/views.js";
import { beside, isPublic, linkTo } from "../addresses.js";
import { t } from "../ui.js";
import { FULL_SCRIPT } from "./script-place.js";

/** @import { Attributes } from "../state.js" */
/** @typedef {Record<number, string>} Captions */

/** @param {Attributes} attributes */
const viewOf = (attributes) => viewNamedBy((name) => attributes[name]);

/**
 * The name of the smaller script that shows all that the page does for these players.
 * @type {(players: Attributes[], signal: AbortSignal) => Promise<string>}
 */
export async function scriptFor(players, signal) {
  for (const attributes of players) {
    if (
      VIEWS[viewOf(attributes)].isLesson ||
      needingFullScript((name) => attributes[name], viewOf(attributes))
    )
      return FULL_SCRIPT;
    if (viewOf(attributes) !== "watch" || attributes.moves) continue;
    const { solution } = await solveInSlices(attributes.board, { signal, maxStates: 100_000 });
    if (solution.status === "unsolvable") return FULL_SCRIPT;
  }
  return "marble-escape.js";
}

/** @param {Attributes} attributes */
export const heightFor = (attributes) => heightOf(viewOf(attributes));

/** For a player whose script is away from this site. */
export const playgroundAttribute = () => ({ playground: isPublic() ? beside("index.html") : "none" });

/** @type {(attributes: Attributes) => string} Empty if there is no playground to link to. */
export const linkBack = ({ theme, controls, autoplay, loop, playground, ...rest }) =>
  playground === "none" ? "" : linkTo(rest);

/**
 * The element, with the board and a link inside for wherever the script doesn't run. The style
 * holds its place until the script loads.
 * @type {(attributes: Attributes, captions: Captions) => HTMLElementTagNameMap["marble-escape"]}
 */
export function element(attributes, captions) {
  const href = linkBack(attributes);
  return h(
    "marble-escape",
    { ...attributes, style: `display:block;height:${heightFor(attributes)}px;overflow:auto` },
    h("pre", {}, ...withBreaks(rowsOf(attributes.board))),
    ...Object.entries(captions).map(([step, text]) =>
      h("p", { "data-step": step }, ...withBreaks(text.split("\n"))),
    ),
    ...(href ? [h("a", { href }, t(m.embedLink))] : []),
  );
}

/** @type {(node: Element) => string} Jekyll and Hugo would take an author's braces for a template's. */
export const markupOf = (node) => node.outerHTML.replaceAll("{", "&#123;");

/** @param {string} script its text */
export const inlineScript = (script) => `<script>${script.trim()}</script>`;

/**
 * A server never sees the hash, so no board is too long for it.
 * @type {(attributes: Attributes, captions: Captions) => string}
 */
export function frameUrl(attributes, captions) {
  const told = Object.entries(captions).map(([step, text]) => [`caption-${step}`, text]);
  return beside(`embed.html#${new URLSearchParams([...Object.entries(attributes), ...told])}`);
}

/** @type {(attributes: Attributes, captions: Captions) => HTMLElement} */
export const frame = (attributes, captions) =>
  h("iframe", {
    src: frameUrl(attributes, captions),
    title: t(m.embedName),
    width: "100%",
    height: heightFor(attributes),
    loading: "lazy",
    allow: "fullscreen; accelerometer; gyroscope; magnetometer",
    sandbox: "allow-scripts allow-popups allow-popups-to-escape-sandbox",
    style: "border:0",
  });

/**
 * A page with the script inside it, which needs no server.
 * @type {(attributes: Attributes, captions: Captions, script: string) => string}
 */
export const standalonePage = (attributes, captions, script) => `<!doctype html>
<html lang="${attributes.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${t(m.embedName)}</title>
<main style="max-width:760px;margin:24px auto">${markupOf(element({ ...attributes, playground: "none" }, captions))}</main>
${inlineScript(script)}
</html>
`;
