// The views that the small script leaves out. They may serve an element that the small script defined.

import { checkOptions, drawMoves } from "../engine/figures.js";
import { draw } from "../engine/lessons.js";
import { init } from "../engine/start.js";
import { deviceButton } from "./device.js";

/** Each waits for this script's own engine, which that element knows nothing of. */
export const LESSONS = {
  deviceButton,

  /** @type {(name: string) => Promise<import("./view.js").View>} */
  async load(name) {
    await init();
    // The build puts the whole folder into the script.
    return (await import(`./lessons/${name}.js`)).default;
  },

  async loadEngine() {
    await init();
    return { checkOptions, drawMoves };
  },

  /** @param {import("./context.js").Context} context */
  async drawDeadEnd(context) {
    await init();
    return draw("dead-end", context);
  },
};
