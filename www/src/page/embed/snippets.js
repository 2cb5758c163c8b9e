// The text that a blogger pastes. Every address in it is relative to where this site is served.

import { h } from "../../dom.js";
import { shareLink } from "../address.js";
import { currentRows } from "../boards.js";
import { state } from "../state.js";
import { tr } from "../ui.js";

/** @typedef {Record<string, string>} Figure a player's attributes */

/** @param {string} file */
const beside = (file) => new URL(file, location.href).href;

/** @param {Figure} figure */
const needsFull = ({ mode, mistake }) => Boolean(mistake) || mode === "search" || mode === "tilt";

/** @param {Figure} figure */
export const scriptUrl = (figure) => beside(needsFull(figure) ? "marble-escape-full.js" : "marble-escape.js");

/** @param {Figure} figure */
const heightOf = ({ mode }) => (mode === "search" ? 760 : 520);

/** Whether readers elsewhere could reach this site. */
export const isPublic = () =>
  location.protocol.startsWith("http") &&
  !/^(localhost|\[::1\]|0\.0\.0\.0|(127|10)(\.\d+){3}|192\.168(\.\d+){2}|172\.(1[6-9]|2\d|3[01])(\.\d+){2})$|\.local(host)?$/.test(
    location.hostname,
  );

/**
 * The element, with the board and a link inside for wherever the script doesn't run. The style
 * holds its place until the script loads.
 * @param {Figure} figure
 */
export function element(figure, withLink = true) {
  const rows = currentRows().flatMap((row, i) => (i ? [h("br"), row] : [row]));
  const link = withLink ? [h("a", { href: shareLink() }, tr("Open this board", "이 보드 열기"))] : [];
  const style = `display:block;height:${heightOf(figure)}px;overflow:auto`;
  return h("marble-escape", { ...figure, style }, h("pre", {}, ...rows), ...link);
}

/**
 * The element is on one line and inside a <div>, which Markdown engines leave alone.
 * @param {Figure} figure
 */
export const scriptSnippet = (figure) =>
  `${h("script", { src: scriptUrl(figure), defer: true }).outerHTML}\n${h("div", {}, element(figure)).outerHTML}`;

/** @param {Figure} figure */
export const frameUrl = (figure) => beside(`embed.html?${new URLSearchParams(figure)}`);

/** @param {Figure} figure */
export const frame = (figure) =>
  h("iframe", {
    src: frameUrl(figure),
    title: tr("Marble escape", "구슬 탈출"),
    width: "100%",
    height: heightOf(figure),
    loading: "lazy",
    sandbox: "allow-scripts allow-popups allow-popups-to-escape-sandbox",
    style: "border:0",
  });

/** @param {string} file */
export const markdown = (file) =>
  `[![${tr("Marble escape", "구슬 탈출")}](${file})](${shareLink().replaceAll(")", "%29")})`;

/**
 * A page with the script inside it, which needs no server.
 * @param {Figure} figure
 * @param {AbortSignal} signal
 */
export async function standalonePage(figure, signal) {
  const response = await fetch(scriptUrl(figure), { signal }).catch(() => undefined);
  if (!response?.ok) {
    throw new Error(
      tr(
        "Couldn't load the player's script. Serve this site with npm start.",
        "플레이어 스크립트를 불러오지 못했습니다. npm start로 사이트를 띄워 주세요.",
      ),
    );
  }
  return `<!doctype html>
<html lang="${state.lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${tr("Marble escape", "구슬 탈출")}</title>
<main style="max-width:760px;margin:24px auto">${element(figure, false).outerHTML}</main>
<script>${await response.text()}</script>
</html>
`;
}
