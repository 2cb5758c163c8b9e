// The playground.

import "../script-full.js";
import { init } from "../engine.js";
import { loadAddress, shareLink, startAddress } from "./address.js";
import { startBoardList } from "./board-list.js";
import { currentRows, judgeInput } from "./boards.js";
import { startDebugger } from "./debugger.js";
import { startEditor } from "./editor/index.js";
import { startEmbedDialog } from "./embed/dialog.js";
import { startFiles } from "./files.js";
import { startPlayer } from "./player.js";
import { loadPreferences, startPreferences } from "./preferences.js";
import { startPresets } from "./presets.js";
import { startPuzzles } from "./puzzles.js";
import { startTextBox } from "./text-box.js";
import { copy, find, toast, tr } from "./ui.js";

loadPreferences();
startPreferences();

// If the wasm can't start, the player says so.
init().then(() => {
  loadAddress();
  startPlayer();
  startTextBox();
  startPresets();
  startPuzzles();
  startBoardList();
  startFiles();
  startEditor();
  startDebugger();
  startEmbedDialog();
  startAddress();

  find("button", "share").addEventListener("click", async () => {
    if (await copy(shareLink())) toast(tr("Link copied.", "링크를 복사했습니다."));
  });
  find("button", "copy").addEventListener("click", async () => {
    if (await copy(judgeInput(currentRows()))) toast(tr("Board copied.", "보드를 복사했습니다."));
  });
});
