// The shape of the project: its layers, its catalogue of words, and what each script carries.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { built } from "../build/first-load.js";
import { readSources, violations } from "../build/layers.js";
import { placeholders, readCatalogue } from "../build/messages.js";
import { root } from "../build/shell.js";
import { engineFolder } from "../build/wasm.js";
import { SMALL_CODE } from "./support/boards.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const { en, ...others } = readCatalogue();

test("an import that goes the wrong way is caught", () => {
  for (const [path, text, complaint] of [
    ["crate/judge/src/session/mod.rs", "use std::process::Command;", /only the command does I\/O/],
    ["www/src/page/ui.js", 'import { Clock } from "../element/clock.js";', /page may not use element/],
    ["www/src/api/trace.js", 'import { h } from "../element/dom.js";', /api may not use element/],
    ["www/src/page/ui.js", 'import { parse } from "#bindings";', /only engine\/ imports/],
    ["www/src/page/editor/pad.js", "player.shadowRoot", /attributes and events/],
    ["www/src/page/list/row.js", "commit({ index })", /only actions/],
    ["www/src/loose.js", "", /isn't one of the folders/],
  ]) {
    assert.match(violations(new Map([[path, text]])).join(), complaint);
  }
  assert.deepEqual(
    violations(new Map([["www/src/page/ui.js", 'import { h } from "../shared/dom.js";']])),
    [],
  );
});

test("every language has every message, with the same placeholders", () => {
  assert.ok("ko" in others);
  const shape = (messages) =>
    Object.entries(messages).map(([key, text]) => [key, placeholders(text), text.split("\n").length]);
  for (const messages of Object.values(others)) assert.deepEqual(shape(messages), shape(en));
});

/** A key counts only where a message is really taken: `m.key`, `words.key` or `say!(lang, key`. */
function unusedMessages(keys, texts) {
  const uses = texts
    .join()
    .matchAll(/\b(?:m|words)\.(\w+)|say!\(\s*[\w.*]+,\s*(\w+)|(\w+): (?:file|title|home)\b/g);
  const used = new Set([...uses].flatMap((found) => found.slice(1)));
  return keys.filter((key) => !used.has(key));
}

test("every message is used", () => {
  assert.deepEqual(unusedMessages(["hint", "undo"], ["const hint = t(m.undo);"]), ["hint"]);
  const texts = [
    ...readSources(root).values(),
    ...["page", "post", "statement"].map((name) => read(`www/build/tutorial/${name}.js`)),
    // The table of options names each one's help.
    read("crate/figure/src/options/mod.rs").replace(/, (help\w+) \{/g, " m.$1 {"),
  ];
  assert.deepEqual(unusedMessages(Object.keys(en), texts), []);
});

test("no Korean lives outside the catalogue, but for what the parser reads", () => {
  const korean = [...readSources(root)].filter(([, text]) => /[가-힣]/.test(text)).map(([path]) => path);
  assert.ok(korean.includes("crate/puzzle/src/text/moves.rs"));
  assert.deepEqual(
    korean.filter((path) => !path.startsWith("crate/puzzle/src/text/")),
    [],
  );
});

test("each script carries only the messages that it uses", () => {
  const scripts = [
    ["marble-escape.js", "player"],
    ["marble-escape-full.js", "lessons"],
    ["playground.js", "page"],
    ["tools.js", "tools"],
  ].map(([script, engine]) => built(script) + readFileSync(join(engineFolder(engine), "engine_bg.wasm")));
  // Each is found somewhere, which shows that the search for it works.
  const carriers = (key) => scripts.map((text) => Number(text.includes(en[key]))).join("");
  assert.deepEqual(["errorOpenBorder", "slowIdea", "drawHelp", "verdictNoCause"].map(carriers), [
    "1111",
    "0101",
    "0010",
    "0001",
  ]);
});

test("at most 10 feature conditions are in the Rust", () => {
  const conditions = [...readSources(root).values()].join().match(/\bfeature = "/g);
  assert.ok(conditions.length <= 10, `${conditions.length}`);
});

test("the modules of `figure` depend one way", () => {
  const folder = "crate/figure/src/";
  const owners = new Map();
  for (const [, module, names] of read(`${folder}lib.rs`).matchAll(/use (\w+)::([^;]+);/g))
    for (const name of names.match(/\w+/g)) owners.set(name, module);
  const uses = new Map();
  for (const [path, text] of readSources(root)) {
    if (!path.startsWith(folder) || path.endsWith("lib.rs")) continue;
    const [module, inner] = path.slice(folder.length).replace(".rs", "").split("/");
    const paths = text.matchAll(inner ? /\bcrate::(\{[^;]*|\w+)/g : /\b(?:crate|super)::(\{[^;]*|\w+)/g);
    const used = [...paths]
      .flatMap(([, names]) => names.match(/\w+/g))
      .map((name) => owners.get(name) ?? name);
    uses.set(module, [...(uses.get(module) ?? []), ...used.filter((name) => name !== module)]);
  }
  assert.ok(uses.get("image").includes("views"));
  // Whatever uses none of those that are left is no part of a circle.
  for (let round = uses.size; round > 0; round--)
    for (const [module, used] of uses) if (!used.some((name) => uses.has(name))) uses.delete(module);
  assert.deepEqual([...uses.keys()], []);
});

test("in the package's engine, a panic keeps its message", async () => {
  const engine = await import(pathToFileURL(join(engineFolder("tools"), "engine.js")));
  engine.initSync({ module: readFileSync(join(engineFolder("tools"), "engine_bg.wasm")) });
  const figure = engine.drawMoves(SMALL_CODE, []);
  assert.throws(() => figure.size(7), /figures\.rs.*index out of bounds: the len is 1 but the index is 7/s);
});

test("no export returns a lone reference, which can crash Node 20", () => {
  const exports = readFileSync(join(engineFolder("tools"), "engine_bg.wasm.d.ts"), "utf8");
  assert.match(exports, /document_entry: .* => \[/);
  assert.deepEqual(exports.match(/const \w+(?=: .* => any;)/g), null);
});
