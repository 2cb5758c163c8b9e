// The shape of the project: its layers, its catalogue of words, and what each script carries.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { built, playgroundScripts } from "../build/first-load.js";
import { readSources, violations } from "../build/layers.js";
import { placeholders, readCatalogue } from "../build/messages.js";
import { root } from "../build/shell.js";
import { engineFolder } from "../build/wasm.js";
import { SMALL_CODE } from "./support/boards.js";

const read = (path) => readFileSync(join(root, path), "utf8");
const { en, ...others } = readCatalogue();

test("an import that goes the wrong way is caught", () => {
  for (const [path, text, complaint] of [
    ["crate/src/rules/board.rs", "use crate::words::Lang;", /rules may not use words/],
    ["crate/src/rules/board.rs", "use super::super::text::Place;", /rules may not use text/],
    ["crate/src/text/code.rs", "let best = crate::solve(board);", /text may not use solve/],
    ["crate/src/judge/session.rs", "use std::process::Command;", /only cli\/ does I\/O/],
    ["www/src/api/trace.js", 'import { h } from "../element/dom.js";', /api may not use element/],
    ["www/src/page/ui.js", 'import { parse } from "#bindings";', /only engine\/ imports/],
    ["www/src/page/editor/pad.js", "player.shadowRoot", /attributes and events/],
    ["www/src/page/list/row.js", "commit({ index })", /only actions/],
    ["www/src/loose.js", "", /isn't one of the folders/],
  ]) {
    assert.match(violations(new Map([[path, text]])).join(), complaint);
  }
  assert.deepEqual(violations(new Map([["crate/src/text/code.rs", "use crate::rules::Board;"]])), []);
});

test("every language has every message, with the same placeholders", () => {
  assert.ok("ko" in others);
  const shape = (messages) =>
    Object.entries(messages).map(([key, text]) => [key, placeholders(text), text.split("\n").length]);
  for (const messages of Object.values(others)) assert.deepEqual(shape(messages), shape(en));
});

test("every message is used, and no Korean sentence lives outside the catalogue", () => {
  const sources = readSources(root);
  const words = new Set(
    [...sources.values(), read("www/build/tutorial.js"), read("www/build/statement.js")].join().match(/\w+/g),
  );
  assert.deepEqual(
    Object.keys(en).filter((key) => !words.has(key) && !key.startsWith("solutionComment")),
    [],
  );
  const isReader = (path) => path.startsWith("crate/src/text/");
  const korean = [...sources].filter(
    ([path, text]) => !isReader(path) && /[가-힣]/.test(text.split("mod tests")[0]),
  );
  assert.deepEqual(
    korean.map(([path]) => path),
    [],
  );
});

test("each script carries only the messages that it uses", () => {
  const carried = (scripts, engine) => {
    const all = scripts.map(built).join() + readFileSync(join(engineFolder(engine), "engine.wasm"));
    const keys = [
      "playerIntro",
      "errorOpenBorder",
      "bfsIdea",
      "slowIdea",
      "embedTitle",
      "verdictNoCause",
      "cliPaste",
    ];
    return keys.map((key) => Number(all.includes(en[key]))).join("");
  };
  assert.deepEqual(
    [
      carried(["marble-escape.js"], "small"),
      carried(["marble-escape-full.js"], "full"),
      carried(playgroundScripts(), "page"),
      carried(["playground/whole.js"], "all"),
    ],
    ["1100000", "1111000", "1100000", "1111110"],
  );
});

test("in the package's engine, a panic keeps its message", async () => {
  const engine = await import(pathToFileURL(join(engineFolder("all"), "engine.js")));
  engine.initSync({ module: readFileSync(join(engineFolder("all"), "engine.wasm")) });
  const drawing = new engine.Sketch("moves", SMALL_CODE, 13460, { get: () => "" }).run();
  assert.throws(
    () => drawing.size(7, 0),
    /figure\.rs.*index out of bounds: the len is 1 but the index is 7/s,
  );
});

test("no export returns a lone reference, which can crash Node 20", () => {
  const exports = readFileSync(join(engineFolder("all"), "engine_bg.wasm.d.ts"), "utf8");
  assert.match(exports, /reading_entry: .* => \[/);
  assert.deepEqual(exports.match(/const \w+(?=: .* => any;)/g), null);
});
