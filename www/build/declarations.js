// The package's types: from the JSDoc of its functions, and from what wasm-bindgen made of Rust's.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rollup } from "rollup";
import { dts } from "rollup-plugin-dts";
import { ATTRIBUTE_TYPES, OPTIONS_MODULE } from "./options.js";
import { root, startTool } from "./shell.js";
import { engineFolder } from "./wasm.js";

/** @param {string} folder */
export async function writeDeclarations(folder) {
  await startTool("typescript/bin/tsc", ["--project", "www/tsconfig.package.json"]);
  const bindings = join(engineFolder("tools"), "engine.d.ts");
  const bundle = await rollup({
    input: join(root, "target/declarations/entries/package.d.ts"),
    // Only a parameter of our own names these, and it is shaken out.
    external: ["#messages"],
    plugins: [
      {
        name: "bindings",
        resolveId(id, from = "") {
          if (id === "#options") return OPTIONS_MODULE.replace(/js$/, "d.ts");
          const isBindings = id === "#bindings" || join(from, "..", id).endsWith(join("engine", "types.js"));
          return isBindings ? bindings : null;
        },
      },
      dts(),
    ],
  });
  await bundle.write({ file: join(folder, "index.d.ts") });
  cpSync(join(root, "www/src/markdown/remark-public.d.ts"), join(folder, "remark.d.ts"));
  const element = readFileSync(join(root, "www/src/element/public.d.ts"), "utf8");
  const attributes = readFileSync(ATTRIBUTE_TYPES, "utf8");
  writeFileSync(join(folder, "element.d.ts"), element.replace(/^import .* "#attributes";/, attributes));
}
