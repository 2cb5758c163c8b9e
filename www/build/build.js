// Writes the static site to dist/ and the npm package to dist/npm/.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { root } from "./shell.js";
import { writeTutorial } from "./tutorial.js";
import { buildEngine } from "./wasm.js";

const dist = join(root, "dist");
const small = buildEngine("small");
const full = buildEngine("full");
const all = buildEngine("all");

rmSync(dist, { recursive: true, force: true });
cpSync(join(root, "www/pages"), dist, { recursive: true });
await bundle(small, { entryPoints: { "marble-escape": "script.js" }, outdir: dist, format: "iife" });
await bundle(full, { entryPoints: { "marble-escape-full": "script-full.js" }, outdir: dist, format: "iife" });
await bundle(all, {
  entryPoints: { playground: "page/main.js", embed: "embed-page.js", tutorial: "tutorial-page.js" },
  outdir: dist,
});
await bundle(all, {
  entryPoints: { playground: "page/style.css", embed: "embed-page.css", tutorial: "../tutorial/style.css" },
  outdir: dist,
});

writeTutorial(dist);

// The two entry points share a chunk, and so one wasm instance.
await bundle(all, {
  entryPoints: { index: "api/index.js", element: "script-full.js" },
  outdir: join(dist, "npm"),
  format: "esm",
  splitting: true,
  minify: false,
});
cpSync(join(root, "www/src/types.d.ts"), join(dist, "npm/index.d.ts"));
cpSync(join(root, "www/src/element-types.d.ts"), join(dist, "npm/element.d.ts"));
console.error("Built dist/.");
