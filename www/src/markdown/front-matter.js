// The YAML at the top of a post, which holds its settings.

import { isMap, parseDocument } from "yaml";

const FRONT_MATTER = /^\uFEFF?(?:---[ \t]*(?:\r\n?|\n)(.*?[\r\n])??---[ \t]*(?:\r\n?|\n|$))?/s;

/** @param {string} text `head` is the front matter with its rules, and any byte-order mark. */
export function splitFrontMatter(text) {
  const [head, yaml = ""] = /** @type {RegExpMatchArray} */ (text.match(FRONT_MATTER));
  // A post may also open with a rule, and have another further down.
  const isYaml = /^\s*(#.*\s*)*([\w-]+\s*:|$)/.test(yaml);
  const length = isYaml ? head.length : Number(text.startsWith("\uFEFF"));
  return { head: text.slice(0, length), yaml: isYaml ? yaml : "", body: text.slice(length) };
}

/**
 * Its simple values as text, each with its line. An unquoted colon in a title spoils none of the others.
 * @type {(text: string) => Record<string, { value: string, line: number } | undefined>}
 */
export function readFrontMatter(text) {
  const entries = splitFrontMatter(text)
    .yaml.split(/\r\n?|\n/)
    .flatMap((line, index) => {
      const [, name, written] = line.match(/^([\w-]+)\s*:\s*(.*)/) ?? [];
      if (!written) return [];
      const document = parseDocument(written);
      const isPlain = document.errors.length > 0 || isMap(document.contents);
      return [[name, { value: isPlain ? written.trim() : `${document.toJS() ?? ""}`, line: index + 2 }]];
    });
  return Object.fromEntries(entries);
}

/** @type {(text: string, name: string, value: string) => string} It changes only that setting's line. */
export function withSetting(text, name, value) {
  const { yaml, body } = splitFrontMatter(text);
  // JSON's strings are YAML's too.
  const line = `${name}: ${/^[\w./-]+$/.test(value) ? value : JSON.stringify(value)}\n`;
  const old = new RegExp(`^${name}\\s*:.*\\n`, "m");
  const changed = old.test(yaml) ? yaml.replace(old, () => (value ? line : "")) : yaml + (value ? line : "");
  return `---\n${changed}---\n${yaml || body.startsWith("\n") ? "" : "\n"}${body}`;
}
