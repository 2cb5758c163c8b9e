// index.html: the playground.

import { define } from "../element/define.js";
import { deviceButton } from "../element/device.js";
import { init } from "../engine/start.js";
import { startAddress } from "../page/address/index.js";
import { readAddress } from "../page/address/read.js";
import { resumeWork } from "../page/address/return.js";
import { startEditor } from "../page/editor/index.js";
import { startEmbedDialog } from "../page/embed/index.js";
import { startExamples } from "../page/examples/index.js";
import { startJudge } from "../page/judge/mode.js";
import { startOffer } from "../page/judge/offer.js";
import { startBoardList } from "../page/list/index.js";
import { startLook } from "../page/look/index.js";
import { loadPreferences, startMasthead } from "../page/masthead/index.js";
import { startMistakes } from "../page/mistakes/index.js";
import { startPlayer } from "../page/player/index.js";
import { loadLessons } from "../page/scripts.js";
import { startTextBox } from "../page/text/index.js";
import { startToolbar } from "../page/toolbar/index.js";

/** @type {Parameters<typeof define>[0]} */
const LESSONS = {
  deviceButton,
  load: async (name) => (await loadLessons()).load(name),
  loadAnnotations: async () => (await loadLessons()).loadAnnotations(),
  drawDeadEnd: async (context) => (await loadLessons()).drawDeadEnd(context),
};

loadPreferences();
startMasthead();
init()
  .then(
    () => {
      const goToPlace = resumeWork();
      readAddress();
      startToolbar();
      startPlayer();
      startLook();
      startTextBox();
      startExamples();
      startEditor();
      startOffer();
      startEmbedDialog();
      startAddress();
      startBoardList();
      startMistakes();
      startJudge();
      goToPlace();
      document.body.classList.add("started");
    },
    // If the wasm can't start, the player says so.
    () => {},
  )
  .finally(() => define(LESSONS));
