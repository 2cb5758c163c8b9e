// Opening a text file, or dropping one on the page. A program goes to the judge.

import * as m from "#messages";
import { openFile } from "../actions.js";
import { languageOfFile } from "../judge/detect.js";
import { judgeAtOnce } from "../judge/judging.js";
import { state } from "../state.js";
import { find, labelled, t, toast } from "../ui.js";

/** A megabyte of text may take two as UTF-16. */
const LARGEST_FILE = 2 * 2 ** 20 + 2;

/**
 * UTF-16 as Windows writes it, with or without a byte-order mark; otherwise UTF-8; otherwise the
 * code page of Korean Windows.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const zeros = [0, 0];
  bytes.forEach((byte, i) => {
    if (byte === 0) zeros[i % 2]++;
  });
  const mark = bytes[0] * 256 + bytes[1];
  if (mark === 0xfffe || mark === 0xfeff || (zeros[0] + zeros[1]) * 8 > bytes.length) {
    const isBigEndian = mark === 0xfeff || (mark !== 0xfffe && zeros[0] > zeros[1]);
    return new TextDecoder(isBigEndian ? "utf-16be" : "utf-16le").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  if (file.size > LARGEST_FILE) return toast(t(m.fileTooLarge, { name: file.name }));
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return toast(t(m.fileUnreadable, { name: file.name }));
  const text = decode(new Uint8Array(bytes)).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) return toast(t(m.fileNotText, { name: file.name }));
  const language = languageOfFile(file.name);
  if (language || state.mode === "judge") judgeAtOnce(text, language);
  else openFile(text);
}

/** @param {HTMLInputElement} input */
export function fileInput(input) {
  input.addEventListener("change", async () => {
    await open(input.files?.[0]);
    // Or choosing the same file again would do nothing.
    input.value = "";
  });
  return input;
}

export function startFiles() {
  const input = fileInput(find("input", "file"));
  labelled(find("button", "open"), m.fileOpen).addEventListener("click", () => input.click());

  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open(event.dataTransfer.files[0]);
    });
  }
}
