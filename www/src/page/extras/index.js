// The lessons, the panels and the engine that load after the rest of the page.

import { addLessons } from "../../element/views/lessons.js";
import { upgrade } from "../../engine/upgrade.js";
import { openDialog } from "../embed/dialog.js";
import { IMAGE_FORMS } from "../embed/image-forms.js";
import { PLAYER_FORMS } from "../embed/player-forms.js";
import { startJudge } from "../judge/index.js";
import { startBoardList } from "../list/index.js";
import { startMistakes } from "../mistakes/index.js";

export { gradeClass } from "../judge/grading.js";
export { judgeAtOnce } from "../judge/judging.js";

export async function prepare() {
  await upgrade();
  addLessons();
}

export function startPanels() {
  startBoardList();
  startMistakes();
  startJudge();
}

/** @type {(dialog: HTMLDialogElement, subject: Parameters<typeof openDialog>[1], form: string) => void} */
export function openEmbedDialog(dialog, subject, form) {
  const { script, iframe, file } = PLAYER_FORMS;
  openDialog(dialog, subject, { script, iframe, ...IMAGE_FORMS, file }, form);
}
