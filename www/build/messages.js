// The catalogue as a module with one export for each message, so that a script carries only those
// that it uses. Its types make `tsc` check the placeholders. crate/i18n/build.rs does the same for Rust.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "./shell.js";

export const MESSAGES_MODULE = join(root, "target/messages/index.js");

/** @returns {Record<string, Record<string, string>>} each language's messages, English first */
export function readCatalogue() {
  const folder = join(root, "crate/i18n/messages");
  const tags = readdirSync(folder).flatMap((file) => (file.endsWith(".json") ? basename(file, ".json") : []));
  const read = (/** @type {string} */ tag) => JSON.parse(readFileSync(join(folder, `${tag}.json`), "utf8"));
  return Object.fromEntries([...new Set(["en", ...tags])].map((tag) => [tag, read(tag)]));
}

/** @param {string} template */
export const placeholders = (template) => [...new Set(template.match(/(?<=\{)\w+/g))].sort();

export function writeMessages() {
  const catalogue = readCatalogue();
  const code = [`export const LANGUAGES = ${JSON.stringify(Object.keys(catalogue))};`];
  const types = [
    "export const LANGUAGES: string[];",
    "export type Message<Names extends string = never> = readonly string[] & { placeholders?: Names };",
  ];
  for (const [key, english] of Object.entries(catalogue.en)) {
    code.push(`export const ${key} = ${JSON.stringify(Object.values(catalogue).map((all) => all[key]))};`);
    const names = placeholders(english).map((name) => `"${name}"`);
    types.push(`/** ${english} */\nexport const ${key}: Message<${names.join(" | ") || "never"}>;`);
  }
  mkdirSync(join(MESSAGES_MODULE, ".."), { recursive: true });
  writeFileSync(MESSAGES_MODULE, code.join("\n"));
  writeFileSync(MESSAGES_MODULE.replace(/js$/, "d.ts"), types.join("\n"));
}
