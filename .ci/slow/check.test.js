// `marble-escape check` on many programs, with this machine's Python, Node, GCC and JDK.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../www/build/shell.js";
import { DIFFERENCES } from "../../www/test/support/differences.js";
import { assertAsListed } from "../../www/test/support/expect.js";
import { HABITS } from "../../www/test/support/habits.js";
import { SOLUTIONS, solving, WRONG_STEP_BACK } from "../../www/test/support/programs.js";
import { command, reportOn } from "../support/command.js";

test("a wrong program gets the same report in every language", () => {
  const reports = SOLUTIONS.map((name) =>
    reportOn({ name, source: solving(name, 13460, ...WRONG_STEP_BACK) }, "--all"),
  );
  const gist = ({ verdict, groups, counterexample, causes }) => ({ verdict, groups, counterexample, causes });
  for (const report of reports) assert.deepEqual(gist(report), gist(reports[0]));
  assert.deepEqual([reports[0].verdict, reports[0].causes], ["wrong-answer", ["wrong-step-back"]]);
});

for (const entry of [...HABITS, ...DIFFERENCES]) {
  const [title, file] = entry;
  test(`${file.name}: ${title}`, () => {
    const report = reportOn(file);
    const notes = report.notes.map(({ code }) => code);
    assertAsListed({ ...report, notes, text: JSON.stringify(report) }, entry);
  });
}

const BUGS = `early-win red-first same-cell wrong-step-back rest-on-hole ghost-walls eleventh-tilt nine-tilts
  stop-on-blue continue-after-blue red-only-visited separate-visited`.split(/\s+/);

for (const problem of ["13459", "13460"]) {
  test(`each bug of the Rust learner is named in ${problem}`, () => {
    for (const bug of BUGS) {
      const learner = join(root, "target/debug/examples/learner");
      const { stdout } = command(["check", "--json", "--problem", problem, "--", learner, bug, problem]);
      assert.deepEqual(JSON.parse(stdout).causes, [bug]);
    }
  });
}
