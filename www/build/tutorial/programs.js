// The program at each stage, cut from the finished files that the tests judge.
//
// A comment `[roll]` says that the lines below it come in at that stage. A comment `[roll..both] code`
// is a line that is there from the first of those stages until the second replaces it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../shell.js";
import { STAGES } from "./stages.js";

/** By the id of their language. The first is the default. */
export const FILES = { python: "solution.py", cpp: "solution.cpp", java: "Main.java" };

/** @typedef {keyof typeof FILES} Language */
/** @typedef {{ text: string, since: number, until: number }} Line Each number is a stage's place in the order. */

const ORDER = Object.keys(STAGES);
const MARKER = /^(?<indent> *)(?:#|\/\/) \[(?<first>\w+)(?:\.\.(?<end>\w+))?\] ?(?<code>.*)$/;

/** @param {string} stage */
function placeOf(stage) {
  if (!ORDER.includes(stage)) throw new Error(`The tutorial has no stage "${stage}".`);
  return ORDER.indexOf(stage);
}

/** @type {(stage: string, language: Language) => Line[]} */
function linesOf(stage, language) {
  const path = join(root, "www/tutorial/solutions", STAGES[stage].folder, FILES[language]);
  /** @type {Line[]} */
  const lines = [];
  let since = 0;
  for (const text of readFileSync(path, "utf8").trimEnd().split("\n")) {
    const marker = text.match(MARKER)?.groups;
    if (!marker) lines.push({ text, since, until: Infinity });
    else if (!marker.end) since = placeOf(marker.first);
    else
      lines.push({
        text: marker.indent + marker.code,
        since: placeOf(marker.first),
        until: placeOf(marker.end),
      });
  }
  return lines;
}

/** @type {(stage: string, language: Language) => string} */
export function programAt(stage, language) {
  const place = placeOf(stage);
  const lines = linesOf(stage, language).filter(({ since, until }) => since <= place && place < until);
  return `${lines.map(({ text }) => text).join("\n")}\n`;
}

/** @type {(stage: string, language: Language) => string} The lines that it adds and removes, and their neighbours. */
export function diffAt(stage, language) {
  const place = placeOf(stage);
  const lines = linesOf(stage, language).filter(({ since, until }) => since <= place && place <= until);
  const signs = lines.map(({ since, until }) => (since === place ? "+" : until === place ? "-" : " "));
  /** @param {number} at */
  const isChanged = (at) => Boolean(lines[at]?.text) && signs[at] !== " ";
  /** @type {(at: number) => boolean} */
  const isShown = (at) => isChanged(at - 1) || isChanged(at) || isChanged(at + 1);
  const shown = lines.map(({ text }, at) => (text && isShown(at) ? signs[at] + text : ""));
  // Whatever lies between two changes becomes one empty line.
  return shown
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^\n+|\n+$/g, "");
}

/** For trying the judge: the Python solution, but it gives up when blue drops. */
export const buggyExample = () => programAt("limit", "python").replace("continue", "return -1");
