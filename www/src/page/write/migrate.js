// From a saved post of version 1, which was a list of figures with a paragraph of plain text above each, to Markdown.

import * as m from "#messages";
import { fenced } from "../../markdown/fences.js";
import { withSetting } from "../../markdown/front-matter.js";
import { writeBlock } from "../block.js";
import { t } from "../ui.js";

const FORMAT = "marble-escape-post";
/** Hugo and Jekyll would curl these quotes, and join these dashes and dots. */
const TYPOGRAPHY = /["']|(?<=-)-|(?<=\.)\./g;
/** A backslash in an address would stay in its link. */
const ADDRESS = /(https?:\/\/[^\s<>{}]+)/;

/** @param {string} line of plain text, which is to read the same as Markdown and in a site's templates */
function escapeLine(line) {
  const reference = (/** @type {string} */ sign) => `&#${sign.charCodeAt(0)};`;
  const escapeWords = (/** @type {string} */ words) =>
    words
      .replace(/[<&${]/g, reference)
      .replace(/[\\`*_[\]|~]/g, "\\$&")
      .replace(TYPOGRAPHY, "\\$&");
  const parts = line.split(ADDRESS).map((part, index) => (index % 2 ? `<${part}>` : escapeWords(part)));
  return parts.join("").replace(/^[-+#>=]|(?<=^\d+)[.)]/, "\\$&");
}

/** @param {string} text */
const paragraphsOf = (text) =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) =>
      paragraph
        .trim()
        .split(/\s*\n\s*/)
        .map(escapeLine)
        .join("  \n"),
    );

/** @param {{ board: string, options: Record<string, unknown> }} figure */
function blockOf({ board, options: { captions, marks, ...options } }) {
  const told = Object.entries(captions ?? {}).map(([step, text]) => [`caption-${step}`, text]);
  const given = Object.entries(options).filter(([, value]) => value !== false && value !== null);
  const texts = Object.fromEntries([...given.map(([name, value]) => [name, `${value}`]), ...told]);
  // No moves of one's own is a puzzle, and an animation is what a block is anyway.
  if (texts.moves === "" && (texts.mode ?? "watch") === "watch") texts.mode = "play";
  if (texts.layout === "animation" && !texts.step) delete texts.layout;
  const hasMarks = Array.isArray(marks) && marks.length > 0;
  return writeBlock({ ...texts, board, words: "all", marks: hasMarks ? JSON.stringify(marks) : "" });
}

/** @type {(json: string) => string} Throws an error that says what is wrong with it. */
export function markdownOfPost(json) {
  let post;
  try {
    post = JSON.parse(json);
  } catch {
    throw new Error(t(json.includes(FORMAT) ? m.postCutShort : m.postNotOne));
  }
  if (post?.format !== FORMAT) throw new Error(t(m.postNotOne));
  if (post.version > 1) throw new Error(t(m.postNewer));
  if (!Array.isArray(post.figures)) throw new Error(t(m.postDamaged, { name: "figures" }));

  /** @type {string[]} */
  const parts = post.figures.flatMap((/** @type {any} */ figure, /** @type {number} */ index) => {
    try {
      return [...paragraphsOf(figure.text), fenced(blockOf(figure))];
    } catch {
      throw new Error(t(m.postDamaged, { name: t(m.postFigure, { number: index + 1 }) }));
    }
  });
  const { title, platform, width, theme, scriptAddress: script } = post;
  let text = `${parts.join("\n\n")}\n`;
  for (const [name, value] of Object.entries({ title, platform, width, theme, script }))
    if (value) text = withSetting(text, name, `${value}`);
  return text;
}
