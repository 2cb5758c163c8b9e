// index.html: the playground.

import { define } from "../element/define.js";
import { deviceButton } from "../element/device.js";
import { init } from "../engine/start.js";
import { startAddress } from "../page/address/index.js";
import { readAddress } from "../page/address/read.js";
import { resumeWork } from "../page/address/return.js";
import { loadPreferences } from "../page/preferences.js";
import { mount } from "../page/render.js";
import { loadLessons } from "../page/scripts.js";
import { App } from "../page/shell/app.jsx";
import { acceptDrops } from "../page/text/files.js";
import { find } from "../page/ui.js";

/** @type {Parameters<typeof define>[0]} */
const LESSONS = {
  deviceButton,
  load: async (name) => (await loadLessons()).load(name),
  loadEngine: async () => (await loadLessons()).loadEngine(),
  drawDeadEnd: async (context) => (await loadLessons()).drawDeadEnd(context),
};

loadPreferences();
mount(App, find("div", "app"));
init()
  .then(
    () => {
      const goToPlace = resumeWork();
      readAddress();
      startAddress();
      acceptDrops();
      goToPlace();
      document.body.classList.add("started");
    },
    // If the wasm can't start, the player says so.
    () => {},
  )
  .finally(() => define(LESSONS));
