// The playground's scripts: what a first visit needs, the extras, and all of it as one for a page opened from disk.

import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { bundle } from "./bundle.js";
import { buggyExample } from "./tutorial.js";

/** @param {string} dist */
export async function writePlayground(dist) {
  const common = {
    laterEngine: /** @type {const} */ ("all"),
    define: { BUGGY_EXAMPLE: JSON.stringify(buggyExample()) },
  };
  const [outputs] = await Promise.all([
    // The names have hashes, since parts of two builds don't fit together.
    bundle("page", {
      ...common,
      entryPoints: { main: "playground.js" },
      outdir: join(dist, "playground"),
      entryNames: "[name]-[hash]",
      format: "esm",
      splitting: true,
    }),
    bundle("page", {
      ...common,
      entryPoints: { whole: "playground.js" },
      outdir: join(dist, "playground"),
      format: "iife",
    }),
  ]);
  const [[main, { imports }]] = Object.entries(outputs).filter(
    ([, { entryPoint }]) => entryPoint === "playground.js",
  );
  const first = [
    main,
    ...imports.filter(({ kind }) => kind === "import-statement").map(({ path }) => path),
  ].map((path) => `playground/${basename(path)}`);
  await bundle("page", {
    entryPoints: { playground: "playground-loader.js" },
    outdir: dist,
    define: { PLAYGROUND_MODULE: JSON.stringify(`./${first[0]}`) },
  });

  const page = join(dist, "index.html");
  const preloads = first.map((path) => `<link rel="modulepreload" href="${path}" />`).join("");
  writeFileSync(page, readFileSync(page, "utf8").replace("</head>", `${preloads}</head>`));
}
