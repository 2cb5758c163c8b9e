// Chooses the judge's core boards by greedy set cover, and writes them to crate/judge/core.txt.
// It needs a build. Run it after adding a mistake or a kind of mutant.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../build/shell.js";
import { failures, inPairs } from "./experiment.js";
import { LISTED } from "./listed.js";
import { mutants } from "./mutate.js";

/** The boards that `boards/fixed.rs` always puts first. */
const REQUIRED = 22;

const example = ["run", "--quiet", "--package", "marble-escape-judge", "--example", "core_candidates"];
const { boards, catches } = JSON.parse(run("cargo", example, { stdio: "pipe", maxBuffer: 2 ** 28 }));
const chosen = Array.from({ length: REQUIRED }, (_, i) => i);

/** Each set is the boards that catch one wrong program. A smaller board wins a tie. */
function cover(sets) {
  const isCovered = (set) => set.some((at) => chosen.includes(at));
  for (let left = sets.filter((set) => !isCovered(set)); left.length > 0; ) {
    const gains = boards.map(({ input }) => -input.length / 1000);
    for (const at of left.flat()) gains[at]++;
    chosen.push(gains.indexOf(Math.max(...gains)));
    left = left.filter((set) => !isCovered(set));
  }
}

if (catches.some((set) => set.length === 0)) throw new Error("No candidate catches one of the models.");
cover(catches);

const soFar = chosen.map((at) => boards[at]);
const results = await inPairs([...mutants(1), ...LISTED], async ({ source }) => {
  const isCaught = (await failures(source, soFar, 1)).length > 0;
  return { isCaught, set: isCaught ? [] : await failures(source, boards) };
});
const sets = results.map(({ set }) => set).filter((set) => set.length > 0);
cover(sets);

const codes = chosen.slice(REQUIRED).map((at) => `${boards[at].code}\n`);
writeFileSync(join(root, "crate/judge/core.txt"), codes.join(""));
const wrong = sets.length + results.filter(({ isCaught }) => isCaught).length;
console.log(
  `${chosen.length} boards catch every model, and the ${wrong} wrong ones of ${results.length} programs.`,
);
