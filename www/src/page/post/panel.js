// The post's dialog: its settings, its figures, and the ways to take it away.

import * as m from "#messages";
import { decodeFile } from "../../engine/tools/session.js";
import { h, setText } from "../../shared/dom.js";
import { ownIn } from "../embed/author.js";
import { state } from "../state.js";
import { button, copy, find, handingFocus, saveFile, setEnabled, t, watch } from "../ui.js";
import { postHtml, zipPost } from "./archive.js";
import { card } from "./card.js";
import { EMPTY, MOST_BYTES, platformOf, readPost, writePost } from "./format.js";
import { postSettings } from "./settings.js";
import { firstFigures } from "./starter.js";
import { addFigures, changePost, redoPost, undoPost } from "./store.js";

/** @import { Job } from "../embed/dialog.js" */

/** Of the dialog that is open. */
let refresh = () => {};
let isWatching = false;

/** A line that says what has happened, and shows the progress of one task at a time. */
function statusLine() {
  const root = h("div", { class: "actions post-status", role: "status" });
  let cancel = new AbortController();
  /** @type {(...parts: (Node | string)[]) => void} */
  const say = (...parts) => handingFocus(root, find("dialog", "post"), () => root.replaceChildren(...parts));

  /** @param {(job: Job) => Promise<string>} task It gives what to say at its end. */
  async function run(task) {
    cancel.abort();
    cancel = new AbortController();
    const [{ signal }, bar] = [cancel, h("progress", { "aria-label": t(m.progress) })];
    const stop = () => {
      cancel.abort();
      say(t(m.embedCancelled));
    };
    say(bar, button(t(m.cancel), stop));
    /** @type {Job["onProgress"]} */
    const onProgress = ({ done, total }) => {
      bar.value = done / total;
    };
    const ending = await task({ signal, onProgress }).catch((error) =>
      h("span", { class: "bad" }, error.message),
    );
    if (!signal.aborted) say(ending);
  }
  return { root, say, run, stop: () => cancel.abort() };
}

/** @param {Job} job */
async function startFromBoard({ signal }) {
  if (!state.board) throw new Error(t(m.pageMendFirst));
  const { skin, axes } = ownIn(state.look);
  const problem = /** @type {import("../../api/types.js").Problem} */ (state.problem);
  const coordinates = Boolean(state.look.coordinates || axes);
  const figures = await firstFigures(state.board, { problem, coordinates, skin, axes }, signal);
  signal.throwIfAborted();
  addFigures(figures);
  return t(m.postStarted, { count: figures.length });
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > MOST_BYTES) throw new Error(t(m.postTooLarge, { megabytes: MOST_BYTES / 1e6 }));
  changePost(readPost(decodeFile(new Uint8Array(await file.arrayBuffer()))));
  return t(m.postOpened, { name: file.name });
}

/** @param {Job} job */
async function download(job) {
  const zip = await zipPost(state.writing.post, job);
  job.signal.throwIfAborted();
  saveFile("marble-escape-post.zip", zip, "application/zip");
  return t(m.postDownloaded, { kilobytes: Math.ceil(zip.length / 1000) });
}

/** @param {Job} job */
async function copyHtml(job) {
  return (await copy(postHtml(state.writing.post, job))) ? t(m.embedCopied) : "";
}

export function openPostPanel() {
  // A second click may come while the tools are loading.
  if (find("dialog", "post")) return;
  const dialog = document.body.appendChild(
    h("dialog", { id: "post", "aria-labelledby": "post-title", tabindex: -1 }),
  );
  const [settings, status] = [postSettings(), statusLine()];
  const hasFigures = () => state.writing.post.figures.length > 0;

  const start = button(t(m.postStart), () => status.run(startFromBoard));
  const zip = button(t(m.postDownload), () => {
    if (!state.writing.post.platform) settings.ask();
    if (hasFigures()) status.run(download);
  });
  const html = button(t(m.postCopyHtml), () => hasFigures() && status.run(copyHtml));
  const [undo, redo] = [button(t(m.undo), undoPost), button(t(m.redo), redoPost)];
  const picker = h("input", { type: "file", accept: ".json", hidden: true });
  picker.onchange = () => {
    const file = picker.files?.[0];
    if (file) status.run(() => openFile(file).finally(() => (picker.value = "")));
  };
  const save = () => saveFile("marble-escape-post.json", writePost(state.writing.post), "application/json");
  function clear() {
    changePost({ title: "", figures: EMPTY.figures });
    status.say(t(m.postCleared));
  }
  const sourceNote = h("p", { class: "warning" }, t(m.postHasSource));
  const [list, note] = [h("ol", { class: "post-figures" }), h("p", { class: "warning" })];

  /** @type {ReturnType<typeof card>[]} */
  const cards = [];
  /** @type {(index: number, action: string) => void} */
  const focus = (index, action) =>
    (cards[index]?.root.querySelector(/** @type {"button"} */ (`[value=${action}]`)) ?? undo).focus();

  refresh = () => {
    const { post, undos, redos, isSaved } = state.writing;
    settings.show(post);
    for (const surplus of cards.splice(post.figures.length)) {
      surplus.drop();
      handingFocus(surplus.root, undo, () => surplus.root.remove());
    }
    for (const i of post.figures.keys()) {
      cards[i] ??= card(i, { say: status.say, focus });
      if (!cards[i].root.parentNode) list.append(cards[i].root);
      cards[i].show(post);
    }
    setText(note, isSaved ? t(m.postEmpty) : t(m.postNotSaved));
    note.hidden = isSaved && hasFigures();
    sourceNote.hidden = !post.figures.some(({ options }) => options.recording);
    html.hidden = platformOf(post)?.live !== "html";
    start.classList.toggle("primary", !hasFigures());
    zip.classList.toggle("primary", hasFigures());
    for (const control of [zip, html]) setEnabled(control, hasFigures());
    setEnabled(undo, undos.length > 0);
    setEnabled(redo, redos.length > 0);
  };
  if (isWatching) refresh();
  else
    watch(
      ({ writing }) => [writing],
      () => refresh(),
    );
  isWatching = true;

  dialog.onkeydown = (event) => {
    const isTyping = /** @type {Element} */ (event.target).matches("input,textarea");
    if (isTyping || !(event.ctrlKey || event.metaKey) || event.code !== "KeyZ") return;
    // The page would undo a change to the board as well.
    event.stopPropagation();
    event.preventDefault();
    (event.shiftKey ? redoPost : undoPost)();
  };
  // Back changes the page behind it.
  const close = () => dialog.close();
  addEventListener("popstate", close);
  dialog.onclose = () => {
    removeEventListener("popstate", close);
    refresh = () => {};
    status.stop();
    for (const { drop } of cards) drop();
    dialog.remove();
  };
  const files = [
    button(t(m.postSave), save),
    button(t(m.postOpenFile), () => picker.click()),
    button(t(m.postClear), clear),
  ];
  dialog.replaceChildren(
    h(
      "div",
      { class: "title" },
      h("h2", { id: "post-title" }, t(m.postHeading)),
      button(t(m.embedClose), close),
    ),
    h(
      "div",
      { class: "embed-body" },
      h("div", { class: "embed-side" }, settings.root, h("div", { class: "actions" }, ...files, picker)),
      h(
        "div",
        { class: "embed-side" },
        h(
          "div",
          { class: "post-bar" },
          h("div", { class: "actions" }, start, zip, html, undo, redo),
          sourceNote,
          status.root,
        ),
        note,
        list,
      ),
    ),
  );
  dialog.showModal();
}
