// Node-style JavaScript, by the browser's own engine.

import { Harness } from "#harnesses/harness.mjs";
import { serve } from "../serve.js";
import { limitMemory } from "./memory.js";
import { startRecording, withProbes } from "./recorder.js";

const NODE_ONLY =
  /^(node:.*|assert|buffer|child_process|crypto|events|perf_hooks|stream|url|util|vm|\w+\/promises)$/;

const { port1, port2 } = new MessageChannel();

const harness = new Harness({
  nextTask: () =>
    new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(0);
    }),
  realModule(name) {
    if (!NODE_ONLY.test(name)) throw new Error(`Cannot find module '${name}'`);
  },
  // A syntax error has its line only when it goes uncaught.
  lineOfSyntaxError: (code) =>
    new Promise((resolve) => {
      /** @param {ErrorEvent} event */
      const listener = (event) => {
        event.preventDefault();
        resolve(event.lineno);
      };
      addEventListener("error", listener, { once: true });
      // biome-ignore lint/security/noGlobalEval: it is known not to parse, so nothing runs
      setTimeout(() => globalThis.eval(code));
    }),
});

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  harness.fail(event.reason);
});

limitMemory();
serve(() => {
  let source = "";
  return {
    load(/** @type {string} */ program) {
      source = program;
      return harness.load(source);
    },
    run: (input, onPrint) => harness.run(input, onPrint),
    async record(request) {
      const log = startRecording(request);
      await harness.load(withProbes(source));
      const run = await harness.run(request.input, (text) => log.print(text));
      await harness.load(source);
      return { ...run, log: `${log}` };
    },
  };
});
