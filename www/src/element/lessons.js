// The views that the small script leaves out. They may serve an element that the small script defined.

import { draw } from "../engine/lessons.js";
import { init } from "../engine/start.js";
import { readAnnotations } from "./annotations.js";
import { deviceButton } from "./device.js";
import { readLook } from "./settings.js";

/** Each waits for this script's own engine, which that element knows nothing of. */
export const LESSONS = {
  deviceButton,

  /** @type {(name: string) => Promise<import("./view.js").View>} */
  async load(name) {
    await init();
    // The build puts the whole folder into the script.
    return (await import(`./lessons/${name}.js`)).default;
  },

  async loadAnnotations() {
    await init();
    return readAnnotations;
  },

  /** @param {import("./context.js").Context} context */
  async drawDeadEnd(context) {
    await init();
    return draw("dead-end", context, readLook(context.host));
  },
};
