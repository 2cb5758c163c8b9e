// Writing a block: the stored form of a figure.

import { ATTRIBUTES, IMAGE_OPTIONS } from "#options";
import { judgeInput, rowsOf } from "../engine/document.js";

/** What is a post's to decide, or a reader's, and what a block writes in another way. */
const LEFT_OUT = ["lang", "theme", "playground", "sequence", "captions"];

/** @param {string} code */
function boardText(code) {
  const rows = rowsOf(code);
  return rows.length === 3 ? rows[1] : judgeInput(code).trimEnd();
}

/** @type {(name: string, value: string) => string} A caption's further lines repeat its name. */
const optionLines = (name, value) =>
  name.startsWith("caption-")
    ? value
        .split("\n")
        .map((line) => `${name}: ${line}`)
        .join("\n")
    : `${name}: ${value.replaceAll("\n", " ")}`;

/**
 * The text between a block's fences.
 * @param {Record<string, string | undefined>} figure its `board` as a code, its options, and any `caption-N`
 */
export function writeBlock({ board = "", ...options }) {
  const names = [...new Set([...Object.keys(IMAGE_OPTIONS), ...Object.keys(ATTRIBUTES)])].filter(
    (name) => !LEFT_OUT.includes(name),
  );
  // Even at its default a strategy names its view, and a block's own default is few words.
  const usual = (/** @type {string} */ name) =>
    ({ strategy: "", words: "few" })[name] ?? ATTRIBUTES[name]?.usual;
  const given = [...names, ...Object.keys(options).filter((name) => name.startsWith("caption-"))];
  const lines = given.flatMap((name) =>
    options[name] && options[name] !== usual(name) ? optionLines(name, options[name]) : [],
  );
  const parts = [lines.join("\n"), options.recording ? "" : boardText(board)];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/**
 * The same block with one option changed, or with an empty value removed. Its other lines stay as they are.
 * @type {(block: string, name: string, value: string) => string}
 */
export function withOption(block, name, value) {
  const lines = block.trimEnd().split("\n");
  const nameOf = (/** @type {string} */ line) => line.match(/^\s*([a-z][\w-]*)\s*[:：]/i)?.[1].toLowerCase();
  const boardAt = lines.findIndex((line) => line.trim() && !nameOf(line));
  const head = lines.splice(0, boardAt < 0 ? lines.length : boardAt).filter((line) => line.trim());
  const at = head.findIndex((line) => nameOf(line) === name);
  const others = head.filter((line) => nameOf(line) !== name);
  if (value.trim()) others.splice(at < 0 ? others.length : at, 0, optionLines(name, value.trim()));
  return `${[others.join("\n"), lines.join("\n")].filter(Boolean).join("\n\n")}\n`;
}
