// Formatters, linters and the type checker. The types of the wasm bindings come from the build.

import { run, runTool } from "./shell.js";

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", [
  "clippy",
  "--locked",
  "--workspace",
  "--all-targets",
  "--all-features",
  "--",
  "-D",
  "warnings",
]);
runTool("@biomejs/biome/bin/biome", ["ci", "--error-on-warnings"]);
runTool("typescript/bin/tsc", ["--project", "www"]);
