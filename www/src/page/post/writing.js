// A post as Markdown, as HTML and as plain text.

import { h, withBreaks } from "../../shared/dom.js";
import {
  altForGenerators,
  escapeForGenerators,
  escapeMarkdown,
  markdownImage,
  reference,
} from "../../shared/markdown.js";
import { imageLink } from "../addresses.js";
import { element, inlineScript, markupOf } from "../embed/snippets.js";

/**
 * A figure whose image has been made.
 * @typedef {object} Made
 * @property {string} text
 * @property {string} path of its image
 * @property {string} alt
 * @property {boolean} isMoving
 * @property {import("../state.js").Attributes} attributes of its player
 * @property {Record<number, string>} captions
 */

/** @type {(text: string) => string[][]} The lines of each. */
const paragraphsOf = (text) =>
  text
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().split(/\s*\n\s*/))
    .filter(([first]) => first);

/** @type {(text: string, escaped: typeof escapeMarkdown) => string[]} */
const prose = (text, escaped) => paragraphsOf(text).map((lines) => lines.map(escaped).join("  \n"));

/** @type {(figure: Made, escaped: typeof escapeMarkdown) => string} */
const image = ({ alt, path, attributes }, escaped) =>
  markdownImage(escaped(alt), path, imageLink(attributes));

/** @type {(text: string) => string} */
const quoted = (text) => `"${text.replace(/["&<>{\n]/g, reference)}"`;

/**
 * The image is inside the player, so it shows wherever the tags are dropped or the script doesn't run.
 * @param {Made} figure
 */
function player(figure) {
  // Jekyll reads Markdown inside a tag only if it is told to.
  const attributes = Object.entries({ ...figure.attributes, markdown: "block" });
  const captions = Object.entries(figure.captions).map(
    ([step, text]) =>
      `<p data-step="${step}">${text.split("\n").map(escapeForGenerators).join("<br />")}</p>`,
  );
  const tag = `<marble-escape ${attributes.map(([name, value]) => `${name}=${quoted(value)}`).join(" ")}>`;
  return [tag, image(figure, altForGenerators), ...captions, "</marble-escape>"];
}

/** @type {(title: string, figures: Made[]) => string} With images alone. */
export function plainMarkdown(title, figures) {
  const heading = title.trim() ? [`# ${escapeMarkdown(title.trim())}`] : [];
  return `${[...heading, ...figures.flatMap((figure) => [...prose(figure.text, escapeMarkdown), image(figure, escapeMarkdown)])].join("\n\n")}\n`;
}

/** @type {(title: string, figures: Made[], files: { script: string, styles: string }) => string} Each animation is a player. */
export function liveMarkdown(title, figures, { script, styles }) {
  // MDX with no plugin for front matter reads it as text.
  const yaml = JSON.stringify(title).replace(/[{<]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`);
  const body = figures.flatMap((it) => [
    ...prose(it.text, escapeForGenerators),
    ...(it.isMoving ? player(it) : [image(it, altForGenerators)]),
  ]);
  const loading = [
    `<link rel="stylesheet" href=${quoted(styles)} />`,
    `<script src=${quoted(script)} defer="defer"></script>`,
  ];
  const hasPlayers = figures.some((figure) => figure.isMoving);
  return `${[`---\ntitle: ${yaml}\n---`, ...body, ...(hasPlayers ? loading : [])].join("\n\n")}\n`;
}

/**
 * Every figure is a player, so there is no image to upload. The script comes once.
 * @type {(figures: Made[], width: number, script: { src: string } | { text: string }) => string}
 */
export function liveHtml(figures, width, script) {
  const body = figures.flatMap(({ text, attributes, captions }) => [
    ...paragraphsOf(text).map((lines) => h("p", {}, ...withBreaks(lines))),
    h("div", { style: `max-width:${width}px;margin:1em auto` }, element(attributes, captions)),
  ]);
  const loading =
    "src" in script ? h("script", { ...script, defer: true }).outerHTML : inlineScript(script.text);
  return `${[...body.map(markupOf), loading].join("\n")}\n`;
}

/** @type {(title: string, figures: Made[]) => string} Each image is its file's name, with its alternative text. */
export const plainText = (title, figures) =>
  `${[title, ...figures.flatMap(({ text, path, alt }) => [text, `[${path}] ${alt}`])].filter(Boolean).join("\n\n")}\n`;
