// The site's pages, and the scripts that they load.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { shortHash } from "./fresh.js";
import { root } from "./shell.js";
import { writeTutorial } from "./tutorial/page.js";
import { buggyExample } from "./tutorial/programs.js";

/** @type {(dist: string, engine: import("./bundle.js").EngineFinder, runtimes: object) => Promise<void>} */
export async function writeSite(dist, engine, runtimes) {
  cpSync(join(root, "www/pages"), dist, { recursive: true });

  /** @type {Record<string, string>} */
  const scripts = {};
  const define = () => ({
    SCRIPTS: JSON.stringify(scripts),
    RUNTIMES: JSON.stringify(runtimes),
    BUGGY_EXAMPLE: JSON.stringify(buggyExample()),
  });
  // The tools load the editor, so it comes first.
  for (const [name, globalName, engineName] of /** @type {const} */ ([
    ["editor", "marbleEscapeEditor", "tools"],
    ["lessons", "marbleEscapeLessons", "lessons"],
    ["tools", "marbleEscapeTools", "tools"],
  ])) {
    await bundle(engine(engineName), {
      entryPoints: [`${name}.js`],
      outdir: dist,
      globalName,
      define: define(),
    });
    // So that a browser's cache never gives a page the script of another build.
    scripts[globalName] = `${name}.js?${shortHash(readFileSync(join(dist, `${name}.js`)))}`;
  }

  /** @type {(engineName: "page" | "lessons", ...names: string[]) => Promise<unknown>} */
  const pages = (engineName, ...names) =>
    bundle(engine(engineName), {
      entryPoints: names.flatMap((page) => [`${page}.js`, `${page}.css`]),
      outdir: dist,
      define: define(),
      // These pages declare their encoding, which a blog may not.
      charset: "utf8",
    });
  await Promise.all([
    pages("page", "playground"),
    pages("lessons", "embed", "tutorial"),
    writeTutorial(dist, engine("tools")),
  ]);
}
