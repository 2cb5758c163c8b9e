// `npm start`: builds a quick version of the site, serves it, and builds it again after each edit.

import { watch } from "node:fs";
import { join } from "node:path";
import { installPackages, installWasmTarget } from "./setup.js";
import { root } from "./shell.js";
import { buildDevEngine, RUST_SOURCES } from "./wasm.js";

/** An editor saves a file in several steps. */
const SETTLE_MS = 100;

console.error("Building…");
await Promise.all([installPackages(), installWasmTarget().then(buildDevEngine)]);
const { serveDevSite, writeDevSite } = await import("./dev-site.js");
await writeDevSite();
serveDevSite();

let [isRustStale, timer, building] = [false, setTimeout(() => {}), Promise.resolve()];

async function rebuild() {
  const needsEngine = isRustStale;
  isRustStale = false;
  if (needsEngine) await buildDevEngine();
  await writeDevSite();
  console.error("Built again.");
}

for (const folder of [...RUST_SOURCES, "www/src", "www/pages", "www/tutorial"]) {
  watch(join(root, folder), { recursive: true }, () => {
    isRustStale ||= RUST_SOURCES.includes(folder);
    clearTimeout(timer);
    timer = setTimeout(() => {
      // After an error the last good site stays up.
      building = building.then(rebuild).catch((error) => console.error(error.message));
    }, SETTLE_MS);
  });
}
