// The fenced code blocks of a post: where each is, and how to put something else in its place.

import MarkdownIt from "markdown-it";
import { splitFrontMatter } from "./front-matter.js";

/**
 * @typedef {object} Fence
 * @property {string} language
 * @property {string} content without the marks of the lists and quotations that it is in
 * @property {number} line of its opening, from 1
 * @property {number} start the offset of its first backquote or tilde
 * @property {number} end the offset of its last line's end
 * @property {string} indent what starts another line in the same list or quotation
 */

/** As GitHub reads it, with the author's HTML as it is. */
export const markdown = new MarkdownIt({ html: true, linkify: true });

/** @param {string} info what follows a fence's opening */
export const languageOf = (info) => info.trim().split(/\s/)[0];

/** @type {(text: string) => Fence[]} */
export function findFences(text) {
  const { head, body } = splitFrontMatter(text);
  const above = head.split(/\r\n?|\n/).length - 1;
  const lines = [...body.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)];
  /** @type {import("markdown-it").Token[]} The blocks alone will do, and take a fraction of the time. */
  const tokens = [];
  markdown.block.parse(body.replace(/\r\n?/g, "\n"), markdown, {}, tokens);

  return tokens.flatMap(({ type, map, markup, info, content }) => {
    if (type !== "fence" || !map) return [];
    const first = lines[map[0]];
    const last = lines[map[1] - 1];
    const before = first[1].slice(0, first[1].indexOf(markup));
    return {
      language: languageOf(info),
      content,
      line: above + map[0] + 1,
      start: head.length + first.index + before.length,
      end: head.length + last.index + last[1].length,
      indent: before.replace(/[^>\s]/g, " "),
    };
  });
}

/** @param {string} text */
export const findBlocks = (text) => findFences(text).filter(({ language }) => language === "marble");

/** @param {string} line Whether it would join a paragraph next to it. */
const hasContent = (line) => /[^\s>]/.test(line);

/**
 * Puts one line in the place of each fence, and keeps every other character. Unlike a fence, a line
 * would join its neighbours, so it gets a blank line on each side that has none.
 * @type {(text: string, fences: Fence[], lines: string[]) => string}
 */
export function replaceFences(text, fences, lines) {
  const newline = text.match(/\r\n?|\n/)?.[0] ?? "\n";
  let result = "";
  let done = 0;
  for (const [index, { start, end, indent }] of fences.entries()) {
    const [above = "", own] = text
      .slice(Math.max(start - 1000, 0), start)
      .split(/\r\n?|\n/)
      .slice(-2);
    const [, below = ""] = text.slice(end, end + 1000).split(/\r\n?|\n/, 2);
    // The first thing in a list's item follows its marker, and has nothing above to join.
    const opening = own !== undefined && hasContent(above) && !hasContent(own) ? newline + indent : "";
    const closing = hasContent(below) ? newline + indent.trimEnd() : "";
    result += text.slice(done, start) + opening + lines[index] + closing;
    done = end;
  }
  return result + text.slice(done);
}

/** @type {(content: string, language?: string, indent?: string) => string} Its fence is longer than any inside it. */
export function fenced(content, language = "marble", indent = "") {
  const longest = Math.max(2, ...(content.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longest + 1);
  return [fence + language, ...content.trimEnd().split("\n"), fence].join(`\n${indent}`);
}
