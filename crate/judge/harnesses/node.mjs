// The JavaScript harness as a process, for the command line.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { Script } from "node:vm";
import { Harness } from "./harness.mjs";

const harness = new Harness({
  nextTask: () => new Promise(setImmediate),
  realModule: createRequire(import.meta.url),
  async lineOfSyntaxError(code) {
    try {
      new Script(code);
    } catch (error) {
      return Number(`${Object(error).stack}`.match(/:(\d+)/)?.[1]);
    }
  },
});
process.on("unhandledRejection", (error) => harness.fail(error));
process.on("uncaughtException", (error) => harness.fail(error));

/** @param {object} run */
const answer = (run) => process.stdout.write(`\n${JSON.stringify(run)}\n`);

answer(await harness.load(readFileSync(process.argv[2], "utf8")));
for await (const line of createInterface({ input: process.stdin }))
  answer(await harness.run(line.replaceAll("/", "\n")));
