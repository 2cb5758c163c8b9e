// The text that a blogger pastes. Every address in it is relative to where this site is served.

import * as m from "#messages";
import { h } from "../../element/dom.js";
import { heightsOf, VIEWS, viewNamedBy } from "../../element/views/index.js";
import { parse } from "../../engine/package.js";
import { solveInSlices } from "../../engine/solver.js";
import { shareLink } from "../attributes.js";
import { state } from "../state.js";
import { t } from "../ui.js";

/** @import { Attributes } from "../state.js" */

/** @param {string} file */
const beside = (file) => new URL(file, location.href).href;

/** @param {Attributes} attributes */
const viewOf = (attributes) => viewNamedBy((name) => attributes[name]);

/** @param {Attributes} attributes */
export const isLesson = (attributes) => VIEWS[viewOf(attributes)].isLesson;

/**
 * The address of the smaller script that shows all that the page does.
 * @type {(attributes: Attributes, signal: AbortSignal) => Promise<string>}
 */
async function scriptUrl(attributes, signal) {
  const showsDeadEnd = async () => {
    if (viewOf(attributes) !== "watch" || attributes.moves) return false;
    return (
      (await solveInSlices(attributes.board, { signal, maxStates: 100_000 })).solution.status === "unsolvable"
    );
  };
  return beside(
    isLesson(attributes) || (await showsDeadEnd()) ? "marble-escape-full.js" : "marble-escape.js",
  );
}

/** @param {Attributes} attributes */
const heightOf = (attributes) => heightsOf(viewOf(attributes))[0];

/** Whether readers elsewhere could reach this site. */
export const isPublic = () =>
  location.protocol.startsWith("http") &&
  !/^(localhost|\[::1\]|0\.0\.0\.0|(127|10)(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2})$|\.local(host)?$/.test(
    location.hostname,
  );

/**
 * The element, with the board and a link inside for wherever the script doesn't run. The style
 * holds its place until the script loads.
 * @param {Attributes} attributes
 */
export function element(attributes, withLink = true) {
  const rows = parse(attributes.board).rows.flatMap((row, i) => (i ? [h("br"), row] : [row]));
  const link = withLink ? [h("a", { href: shareLink() }, t(m.embedLink))] : [];
  const style = `display:block;height:${heightOf(attributes)}px;overflow:auto`;
  return h("marble-escape", { ...attributes, style }, h("pre", {}, ...rows), ...link);
}

/**
 * The element is on one line and inside a <div>, which Markdown engines leave alone.
 * @param {Attributes} attributes
 * @param {AbortSignal} signal
 */
export const scriptSnippet = async (attributes, signal) =>
  `${h("script", { src: await scriptUrl(attributes, signal), defer: true }).outerHTML}\n${h("div", {}, element(attributes)).outerHTML}`;

/** @param {Attributes} attributes */
export const frameUrl = (attributes) => beside(`embed.html?${new URLSearchParams(attributes)}`);

/** @param {Attributes} attributes */
export const frame = (attributes) =>
  h("iframe", {
    src: frameUrl(attributes),
    title: t(m.embedName),
    width: "100%",
    height: heightOf(attributes),
    loading: "lazy",
    sandbox: "allow-scripts allow-popups allow-popups-to-escape-sandbox",
    style: "border:0",
  });

/** @param {string} file */
export const markdown = (file) => `[![${t(m.embedName)}](${file})](${shareLink().replaceAll(")", "%29")})`;

/**
 * A page with the script inside it, which needs no server.
 * @param {Attributes} attributes
 * @param {AbortSignal} signal
 */
export async function standalonePage(attributes, signal) {
  const response = await fetch(await scriptUrl(attributes, signal), { signal }).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(t(m.embedNoScript));
  }
  return `<!doctype html>
<html lang="${state.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${t(m.embedName)}</title>
<main style="max-width:760px;margin:24px auto">${element(attributes, false).outerHTML}</main>
<script>${await response.text()}</script>
</html>
`;
}
