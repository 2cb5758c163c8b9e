// Rust's table of a figure's options, as a module for the scripts and as types for the package.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadEngine } from "./load-engine.js";
import { root } from "./shell.js";

const FOLDER = join(root, "target/options");
export const OPTIONS_MODULE = join(FOLDER, "index.js");
export const ATTRIBUTE_TYPES = join(FOLDER, "attributes.d.ts");

/** A longer list of choices would make a type that no one can read. */
const MOST_NAMED = 10;
/** Rust's mark of a range with no end. */
const UNLIMITED = 1e9;

/**
 * @typedef {object} Row As in crate/figure/src/options/table.rs.
 * @property {string} name
 * @property {string} kind
 * @property {string[]} choices
 * @property {string} default
 * @property {string} description
 * @property {{ start: number, end: number }} range
 * @property {string[]} views
 * @property {string[]} places
 * @property {boolean} isLenient
 * @property {boolean} needsFullScript
 */

/** @param {Row} row */
function choiceType({ choices }) {
  if (choices.length > MOST_NAMED) return "string";
  return choices.map((choice) => (/^\d+$/.test(choice) ? choice : `"${choice}"`)).join(" | ");
}

/** @param {Row} row */
function optionType(row) {
  const types = {
    switch: "boolean",
    number: "number",
    text: "string",
    numbers: "number[]",
    marks: "Mark[]",
    captions: "Record<number, string>",
  };
  return Reflect.get(types, row.kind) ?? choiceType(row);
}

/** @param {Row} row An attribute may also be the text of its value. */
function attributeType(row) {
  // A page's own tag, such as "ko-KR", is taken too.
  if (row.name === "lang") return "string";
  if (row.kind === "choice") return choiceType(row).replace(/\d+/g, '$& | "$&"');
  return Reflect.get({ switch: "boolean | string", number: "number | string" }, row.kind) ?? "string";
}

/** @param {number} number Rust's are of single precision. */
const rounded = (number) => Number(number.toPrecision(6));

/** @type {(rows: Row[], place: string, typeOf: (row: Row) => string) => string} */
function members(rows, place, typeOf) {
  const member = (/** @type {Row} */ row) => {
    const { start, end } = row.range;
    const range = row.kind === "number" && end < UNLIMITED && `From ${rounded(start)} to ${end}.`;
    const usual = row.default && `The default is ${row.default}.`;
    const comment = [row.description, range, usual].filter(Boolean).join(" ");
    return `  /** ${comment} */\n  ${row.name}?: ${typeOf(row)};`;
  };
  const given = rows.filter(({ places }) => places.includes(place));
  return given.map(member).join("\n");
}

/**
 * Each is an export of its own, so that the small script carries only those that it uses.
 * @param {Row[]} rows
 */
function code(rows) {
  /** @type {(value: (row: Row) => unknown, place?: string) => string} */
  const byName = (value, place) => {
    const given = rows.filter(({ places }) => !place || places.includes(place));
    return JSON.stringify(Object.fromEntries(given.map((row) => [row.name, value(row)])));
  };
  const attribute = (/** @type {Row} */ row) => ({
    isSwitch: row.kind === "switch" || undefined,
    isLinked: row.places.includes("link") || undefined,
    isLenient: row.isLenient || undefined,
    needsFullScript: row.needsFullScript || undefined,
    usual: row.default || undefined,
    views: row.views.length > 0 ? row.views : undefined,
  });
  const field = (/** @type {Row} */ { kind, choices, range, ...row }) => ({
    kind,
    choices,
    usual: row.default,
    min: rounded(range.start),
    max: range.end,
  });
  const modes = rows.find(({ name }) => name === "mode")?.choices;
  return `export const ATTRIBUTES = ${byName(attribute, "player")};
export const MODES = ${JSON.stringify(modes)};
export const IMAGE_OPTIONS = ${byName(field, "image")};`;
}

/** @param {Row[]} rows */
const types = (rows) => `import type { Mark } from "#bindings";

export interface ImageOptions {
${members(rows, "image", optionType)}
}

/** The element's, besides its board. */
export const ATTRIBUTES: Record<
  string,
  { isSwitch?: true; isLinked?: true; isLenient?: true; needsFullScript?: true; usual?: string; views?: string[] }
>;
/** The values of \`mode\`. The first is the default. */
export const MODES: string[];
export const IMAGE_OPTIONS: Record<
  keyof ImageOptions,
  { kind: string; choices: string[]; usual: string; min: number; max: number }
>;
`;

/** @param {string} engine the folder of one that has the tools */
export async function writeOptions(engine) {
  /** @type {Row[]} */
  const rows = JSON.parse((await loadEngine(engine)).optionTable());
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(OPTIONS_MODULE, code(rows));
  writeFileSync(join(FOLDER, "index.d.ts"), types(rows));
  writeFileSync(
    ATTRIBUTE_TYPES,
    `export interface OptionAttributes {\n${members(rows, "player", attributeType)}\n}`,
  );
}
