// Opening a text file, or dropping one on the page. A program goes to the judge, and several are graded.

import * as m from "#messages";
import { openFile } from "../actions.js";
import { languageOfFile } from "../judge/detect.js";
import { loadTools, toolsOrToast } from "../scripts.js";
import { state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";
import { droppedFiles } from "./folders.js";

/** In bytes. A megabyte of boards may take two as UTF-16, and a post's recordings take more. */
const LARGEST = { text: 2 * 2 ** 20 + 2, post: 10e6 };

/** @param {File} file */
async function read(file) {
  if (state.mode === "write" && file.size > LARGEST.post)
    throw new Error(t(m.postTooLarge, { megabytes: LARGEST.post / 1e6 }));
  if (state.mode !== "write" && file.size > LARGEST.text)
    throw new Error(t(m.fileTooLarge, { name: file.name }));
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) throw new Error(t(m.fileUnreadable, { name: file.name }));
  const text = (await loadTools()).decodeFile(new Uint8Array(bytes)).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) throw new Error(t(m.fileNotText, { name: file.name }));
  return text;
}

/** @type {(files: import("./folders.js").Named[], isForClass: boolean) => Promise<void>} */
export async function openFiles(files, isForClass) {
  if (files.length === 0) return;
  const areSeveral = files.length > 1 || files[0].name.includes("/");
  if (
    isForClass ||
    (areSeveral && (state.mode === "judge" || files.some(({ name }) => languageOfFile(name))))
  )
    return (await toolsOrToast())?.gradeClass(
      files.map(({ name, file }) => ({ name, read: () => read(file) })),
    );
  const [{ name, file }] = files;
  const text = await read(file).catch((error) => toast(error.message));
  if (typeof text !== "string") return;
  const language = languageOfFile(name);
  const isPost = /\.(md|mdx|markdown|json)$/i.test(name) || !language;
  if (state.mode === "write" && isPost) (await loadTools()).openPostFile(name, text);
  else if (language || state.mode === "judge") (await loadTools()).judgeAtOnce(text, language);
  else openFile(text);
}

export function acceptDrops() {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type !== "drop") return;
      // A late file joins the table that is on screen.
      const isForClass = state.mode === "judge" && Boolean(state.grading);
      droppedFiles(event.dataTransfer).then((files) => openFiles(files, isForClass));
    });
  }
}
