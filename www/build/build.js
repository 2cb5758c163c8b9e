// Writes the static site to dist/ and the npm package to dist/npm/.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { writeDeclarations } from "./declarations.js";
import { writeMessages } from "./messages.js";
import { writePlayground } from "./playground.js";
import { packRuntimes, writeRuntimes } from "./runtimes.js";
import { root } from "./shell.js";
import { writeTutorial } from "./tutorial.js";
import { buildEngines } from "./wasm.js";

const dist = join(root, "dist");

writeMessages();
await Promise.all([buildEngines(), packRuntimes()]);
rmSync(dist, { recursive: true, force: true });
cpSync(join(root, "www/pages"), dist, { recursive: true });

await Promise.all([
  writeDeclarations(join(dist, "npm")),
  bundle("small", { entryPoints: { "marble-escape": "small-element.js" }, outdir: dist, format: "iife" }),
  bundle("full", { entryPoints: { "marble-escape-full": "element.js" }, outdir: dist, format: "iife" }),
  bundle("all", {
    entryPoints: ["playground.css", "embed.js", "embed.css", "tutorial.js", "tutorial.css"],
    outdir: dist,
  }),
  writePlayground(dist),
  bundle("all", { entryPoints: ["editor.js", "figure-maker.js"], outdir: dist, format: "esm" }),
  writeRuntimes(dist).then((runtimes) =>
    bundle("judge", {
      entryPoints: ["judge.js"],
      outdir: dist,
      format: "esm",
      define: { RUNTIMES: JSON.stringify(runtimes) },
    }),
  ),
  // The two entry points share a chunk, and so one wasm instance.
  bundle("all", {
    entryPoints: { index: "package.js", element: "element.js" },
    outdir: join(dist, "npm"),
    format: "esm",
    splitting: true,
    minify: false,
  }),
  writeTutorial(dist),
]);
console.error("Built dist/.");
