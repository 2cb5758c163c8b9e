// `npm run bench [-- SUITE…]`: prints a Markdown table. It never fails on a target.

import { cpus } from "node:os";
import { run } from "../build/shell.js";
import { browser } from "./browser.js";
import { grading } from "./class.js";
import { judge } from "./judge.js";
import { post } from "./post.js";
import { reader } from "./reader.js";
import { choices, generator, memory, parser, solver } from "./solver.js";
import { sizes, startup } from "./startup.js";
import { strategies } from "./strategies.js";
import { tutorial } from "./tutorial.js";

/** The measuring is the mutation test's, which prints its own rows. */
const mutants = () => void run(process.execPath, ["www/test/mutants/figures.js"]);

const SUITES = Object.entries({
  // First, since straight after the large baselines its first round can take three times as long.
  strategies,
  solver,
  choices,
  memory,
  parser,
  generator,
  sizes,
  startup,
  browser,
  reader,
  tutorial,
  post,
  judge,
  grading,
  mutants,
});
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !SUITES.some(([suite]) => suite === name));
if (unknown)
  throw new Error(`No suite is named ${unknown}. The suites are ${SUITES.map(([name]) => name).join(", ")}.`);

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
console.log("| work | result | target | met |\n|---|---|---|---|");
for (const [name, suite] of SUITES) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  await suite((work, result, target, isMet) =>
    console.log(`| ${work} | ${result} | ${target} | ${isMet === null ? "" : isMet ? "yes" : "**no**"} |`),
  );
}
