// `npm run archives`: the built site as two ZIPs in target/archives/, with and without the language runtimes.

import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { root } from "./shell.js";

const [dist, folder] = [join(root, "dist"), join(root, "target/archives")];
const site = readdirSync(dist, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => statSync(join(dist, path)).isFile() && !path.startsWith("npm/"));
const isRuntime = (/** @type {string} */ path) => path.startsWith("runtimes/");

mkdirSync(folder, { recursive: true });
for (const [name, paths] of Object.entries({
  "marble-escape-site.zip": site.filter((path) => !isRuntime(path)),
  "marble-escape-site-with-runtimes.zip": site,
})) {
  // The runtimes are compressed already.
  const files = paths.map((path) => [
    path,
    [readFileSync(join(dist, path)), { level: isRuntime(path) ? 0 : 9 }],
  ]);
  writeFileSync(join(folder, name), zipSync(Object.fromEntries(files)));
  console.error(`Wrote target/archives/${name}.`);
}
