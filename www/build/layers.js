// The direction of imports, in Rust and in JavaScript: a folder uses only those before it in its list.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const RUST = [
  "rules",
  "text",
  "search",
  "mistakes",
  "judge",
  "session",
  "words",
  "figure",
  "report",
  "wasm",
  "cli",
];
const JS = ["words", "engine", "api", "element", "export", "runners", "page", "entries"];

/** @type {[pattern: RegExp, isAllowedIn: RegExp, rule: string][]} */
const PRIVILEGES = [
  [/\b(wasm_bindgen|web_sys)\b/, /^crate\/src\/wasm\//, "only wasm/ talks to JavaScript"],
  [
    /\bstd::(fs|io|process|env)\b|\bInstant\b|\be?println!/,
    /^crate\/src\/(cli\/|main)/,
    "only cli/ does I/O",
  ],
  [/\bcrate::wasm\b/, /^crate\/src\/wasm\//, "one shell doesn't use the other"],
  [/"#(later-)?bindings"/, /^www\/src\/engine\//, "only engine/ imports the bindings"],
  [/\bshadowRoot\b/, /^www\/src\/element\//, "the player is used through its attributes and events"],
  [/\bcommit\(/, /^www\/src\/page\/(state|actions)\.js/, "only actions change the page's state"],
];

/** @typedef {Map<string, string>} Sources each file's text, by its path from the project's root */

/** @param {string} root */
export function readSources(root) {
  /** @type {Sources} */
  const sources = new Map();
  for (const folder of ["crate/src", "www/src"]) {
    for (const name of readdirSync(`${root}/${folder}`, { recursive: true, encoding: "utf8" })) {
      const path = `${folder}/${name.replaceAll("\\", "/")}`;
      if (/(?<!\/tests)\.(rs|js)$/.test(path)) sources.set(path, readFileSync(`${root}/${path}`, "utf8"));
    }
  }
  return sources;
}

/** @type {(path: string, text: string) => string[]} */
const scriptImports = (path, text) =>
  [...text.matchAll(/(?:from |import\(?\s?)"(\.[^"]*)"/g)].map((found) => posix.join(path, "..", found[1]));

/**
 * The folders that a Rust file names. A path through the crate's own exports would hide which, so it counts as none.
 * @type {(path: string, text: string) => string[]}
 */
function rustImports(path, text) {
  const depth = path.split("/").length - (path.endsWith("/mod.rs") ? 3 : 2);
  const fromRoot = new RegExp(`(?:\\bcrate::|(?:super::){${depth}})(\\w+|\\{)`, "g");
  return [...text.matchAll(fromRoot)].map((found) => found[1]);
}

/**
 * A sentence for each import that goes the wrong way.
 * @param {Sources} sources
 */
export function violations(sources) {
  const found = [];
  for (const [path, whole] of sources) {
    // Tests may use anything, and a comment may name anything.
    const text = whole
      .split("#[cfg(test)]\nmod tests")[0]
      .split(/#\[cfg\(all\(test.*\nmod tests/)[0]
      .replace(/^\s*\/\/.*/gm, "");
    for (const [pattern, isAllowedIn, rule] of PRIVILEGES)
      if (pattern.test(text) && !isAllowedIn.test(path)) found.push(`${path}: ${rule}`);
    if (/^crate\/src\/(lib|main)\.rs$/.test(path)) continue;

    const isRust = path.endsWith(".rs");
    const [order, own] = [isRust ? RUST : JS, path.split("/")[2]];
    if (!order.includes(own)) found.push(`${path}: ${own} isn't one of the folders`);
    const used = isRust ? rustImports(path, text) : scriptImports(path, text).map((to) => to.split("/")[2]);
    const allowed = [...order.slice(0, order.indexOf(own) + 1), "arbitrary"];
    for (const folder of new Set(used))
      if (!allowed.includes(folder)) found.push(`${path}: ${own} may not use ${folder}`);
  }
  return found;
}
