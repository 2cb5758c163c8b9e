// Holding a report, from the page or the command line, to an entry of habits.js or differences.js.

import assert from "node:assert/strict";
import { steadyNotes } from "./habits.js";
import { lineOf } from "./programs.js";

/** `report.notes` are codes, and `report.text` is all that it says. */
export function assertAsListed(report, [title, file, verdict, notes, more = {}]) {
  const message = `${title}\n${report.text}`;
  if (verdict === "rejected") assert.ok(report.verdict && report.verdict !== "accepted", message);
  else assert.equal(report.verdict, verdict, message);
  if (notes) assert.deepEqual(steadyNotes(report.notes), notes, message);
  if (more.line) assert.equal(report.line, lineOf(file.source, more.line), message);
  if (more.errors) assert.match(report.errors, more.errors, message);
  if (more.says) assert.match(report.text, more.says, message);
}
