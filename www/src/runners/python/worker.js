// Python, by Pyodide.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import HARNESS from "#harnesses/harness.py";
import { serve } from "../serve.js";

/** What the judge allows Python, in pages of 64 kB. */
const MOST_PAGES = 1024 * 16;

// Python then raises MemoryError, where it would have gone on to 4 GB.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength / 2 ** 16 + pages > MOST_PAGES) throw new RangeError("out of memory");
  return grow.call(this, pages);
};

serve(async () => {
  const pyodide = await loadPyodide({ indexURL: new URL(".", import.meta.url).href, createPyodideModule });
  const names = pyodide.toPy({ __name__: "harness" });
  pyodide.runPython(HARNESS, { globals: names, filename: "harness.py" });
  const [load, run] = [names.get("load"), names.get("run")];
  return {
    load: (source) => JSON.parse(load(source)),
    run(input) {
      try {
        return JSON.parse(run(input));
      } catch (error) {
        // Recursion through C code can overflow the browser's stack, which kills the interpreter.
        return { ending: "crashed", status: Object(error).name, errors: `${error}`, isFatal: true };
      }
    },
  };
});
