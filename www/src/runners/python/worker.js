// Python, by Pyodide.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import HARNESS from "#harnesses/harness.py";
import { files } from "../offline.js";
import { serve } from "../serve.js";
import RECORDER from "./recorder.py";

/** What the judge allows Python, in pages of 64 kB. */
const MOST_PAGES = 1024 * 16;

// Python then raises MemoryError, where it would have gone on to 4 GB.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
  if (this.buffer.byteLength / 2 ** 16 + pages > MOST_PAGES) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

/** Starting Python takes seconds, and restoring its memory from the first start takes a tenth of that. */
async function startPython() {
  const options = { indexURL: new URL(".", import.meta.url).href, createPyodideModule };
  if (files.snapshot)
    return { pyodide: await loadPyodide({ ...options, _loadSnapshot: files.snapshot.arrayBuffer() }) };
  const pyodide = await loadPyodide({ ...options, _makeSnapshot: true });
  pyodide.FS.writeFile("harness.py", HARNESS);
  pyodide.FS.writeFile("recorder.py", RECORDER);
  pyodide.runPython("import collections, copy, heapq, itertools, harness, recorder");
  return { pyodide, snapshot: pyodide.makeMemorySnapshot().slice() };
}

serve(async () => {
  const { pyodide, snapshot } = await startPython();
  const [load, run, record] = ["harness.load", "harness.run", "recorder.record"].map((name) =>
    pyodide.runPython(name),
  );
  return {
    snapshot,
    load: (source) => JSON.parse(load(source)),
    record: async ({ input, first, most, stops }) => JSON.parse(record(input, first, most, stops)),
    run(input, onPrint) {
      try {
        return JSON.parse(run(input, onPrint));
      } catch (error) {
        // Recursion through C code can overflow the browser's stack, which kills the interpreter.
        // A real one would have gone on.
        return { ending: "unsupported", status: `${error}` };
      }
    },
  };
});
