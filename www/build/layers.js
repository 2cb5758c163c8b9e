// The direction of imports in JavaScript. In Rust, Cargo's dependencies keep it.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** The folders that each may import from. The page may not use the element's insides. */
const LAYERS = {
  i18n: [],
  engine: [],
  shared: ["i18n"],
  api: ["i18n", "engine"],
  element: ["i18n", "engine", "shared"],
  export: ["i18n", "engine", "shared", "api"],
  markdown: ["i18n", "engine", "shared", "api", "export"],
  runners: ["engine", "shared"],
  page: ["i18n", "engine", "shared", "export", "markdown", "runners"],
  entries: ["i18n", "engine", "shared", "api", "element", "export", "markdown", "runners", "page"],
};

/** @type {[pattern: RegExp, isAllowedIn: RegExp, rule: string][]} */
const PRIVILEGES = [
  [/\bstd::(fs|io|process|env)\b|\bInstant\b|\be?println!/, /^crate\/src\//, "only the command does I/O"],
  [/"#bindings"/, /^www\/src\/engine\//, "only engine/ imports the bindings"],
  [/\bshadowRoot\b/, /^www\/src\/element\//, "the player is used through its attributes and events"],
  [/\bcommit\(/, /^www\/src\/page\/(state|actions|toast)\.js/, "only actions change the page's state"],
];

/** @typedef {Map<string, string>} Sources each file's text less its comments and tests, by its path from the project's root */

/** @param {string} root */
export function readSources(root) {
  /** @type {Sources} */
  const sources = new Map();
  for (const folder of ["crate", "www/src"]) {
    for (const name of readdirSync(`${root}/${folder}`, { recursive: true, encoding: "utf8" })) {
      const path = `${folder}/${name.replaceAll("\\", "/")}`;
      if (!/\/src\/.*(?<!\btests)\.(rs|jsx?)$/.test(path)) continue;
      const [code] = readFileSync(`${root}/${path}`, "utf8").split("#[cfg(test)]\nmod tests {");
      sources.set(path, code.replace(/^\s*\/\/.*|\/\*\*[\s\S]*?\*\//gm, ""));
    }
  }
  return sources;
}

/**
 * A sentence for each import that goes the wrong way.
 * @param {Sources} sources
 */
export function violations(sources) {
  const found = [];
  for (const [path, text] of sources) {
    for (const [pattern, isAllowedIn, rule] of PRIVILEGES)
      if (pattern.test(text) && !isAllowedIn.test(path)) found.push(`${path}: ${rule}`);
    if (!path.startsWith("www/")) continue;

    const own = path.split("/")[2];
    /** @type {string[] | undefined} */
    const allowed = Reflect.get(LAYERS, own);
    if (!allowed) found.push(`${path}: ${own} isn't one of the folders`);
    for (const [, address] of text.matchAll(/(?:from |import\(?\s?)"(\.[^"]*\.jsx?)"/g)) {
      const used = posix.join(path, "..", address).split("/")[2];
      if (used !== own && !allowed?.includes(used)) found.push(`${path}: ${own} may not use ${used}`);
    }
  }
  return found;
}
