// Writes the npm package and the optimised site to dist/. With `package`, only what npm ships.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeMessages } from "./messages.js";
import { writeOptions } from "./options.js";
import { installPackages, installWasmTarget } from "./setup.js";
import { root } from "./shell.js";
import { buildEngines, engineFolder } from "./wasm.js";

const hasSite = process.argv[2] !== "package";
const dist = join(root, "dist");
const npm = { outdir: join(dist, "npm"), format: /** @type {const} */ ("esm"), minify: false };

await Promise.all([installPackages(), installWasmTarget()]);
// These need the packages.
const { bundle, tighten, writeBlogScripts, writePackage } = await import("./bundle.js");
const { writeDeclarations } = await import("./declarations.js");
const { packAllRuntimes, writeRuntimes } = await import("./runtimes.js");
const { writeSite } = await import("./site.js");

writeMessages();
await Promise.all([buildEngines(), hasSite && packAllRuntimes()]);
await writeOptions(engineFolder("tools"));
rmSync(hasSite ? dist : npm.outdir, { recursive: true, force: true });
await Promise.all([
  writeBlogScripts(dist, engineFolder).then(async () => {
    await Promise.all(["marble-escape.js", "marble-escape-full.js"].map((name) => tighten(join(dist, name))));
    await writePackage(engineFolder("tools"), join(dist, "marble-escape-full.js"), npm);
  }),
  bundle(engineFolder("lessons"), { entryPoints: { element: "full-script.js" }, ...npm }),
  writeDeclarations(npm.outdir),
  hasSite && writeRuntimes(dist).then((runtimes) => writeSite(dist, engineFolder, runtimes)),
]);
cpSync(join(root, "LICENSE"), join(dist, "LICENSE.txt"));
cpSync(join(root, "THIRD-PARTY-NOTICES.txt"), join(dist, "THIRD-PARTY-NOTICES.txt"));
console.error("Built dist/.");
