// The Embed dialog: choose a form, see it, and take it away.

import { h } from "../../dom.js";
import { parameters } from "../address.js";
import { player } from "../player.js";
import { state } from "../state.js";
import { button, copy, find, refill, segments, tr } from "../ui.js";
import { FORMS } from "./forms.js";
import { isPublic } from "./snippets.js";

const dialog = find("dialog", "dialog");
const [head, result] = [h("div", { class: "embed-head" }), h("div", { class: "embed-result" })];
const choices = { form: "script", autoplay: false, controls: true, dark: false };
let cancel = new AbortController();

export function startEmbedDialog() {
  dialog.append(head, result);
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    cancel.abort();
    result.replaceChildren();
  });
  find("button", "embed").addEventListener("click", () => {
    player.pause();
    choose({});
    dialog.showModal();
  });
}

/** @param {Partial<typeof choices>} changed */
function choose(changed) {
  Object.assign(choices, changed);
  cancel.abort();
  cancel = new AbortController();
  showChoices();
  showProduct(cancel.signal);
}

/** The attributes for the board as it is on the page. */
function figure() {
  const { mode, step, moves, ...rest } = parameters();
  const isGame = mode === "play";
  /** @type {Record<string, string | false | undefined>} */
  const all = {
    ...rest,
    mode: mode !== "draw" && mode !== "mistakes" && mode,
    moves,
    step: !choices.autoplay && step,
    lang: state.lang,
    theme: choices.dark && "dark",
    controls: !choices.controls && "none",
    ...(choices.autoplay && !isGame && { autoplay: "", loop: "" }),
  };
  return Object.fromEntries(
    Object.entries(all).flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
  );
}

function showChoices() {
  const form = FORMS[choices.form];
  /** @type {(name: "autoplay" | "controls" | "dark", label: string) => HTMLElement} */
  const checkbox = (name, label) =>
    h(
      "label",
      {},
      h("input", {
        type: "checkbox",
        checked: choices[name],
        onchange: () => choose({ [name]: !choices[name] }),
      }),
      label,
    );
  const playerOptions = [
    checkbox("autoplay", tr("Play on a loop", "자동 반복 재생")),
    checkbox("controls", tr("Controls", "조작 버튼")),
  ];
  const isLesson = state.mistake !== "" || state.mode === "search" || state.mode === "tilt";
  const onlySolution = tr(
    "An image shows this board's solution only. For this view, use Script, Iframe or File.",
    "이미지에는 이 보드의 풀이만 담깁니다. 지금 화면을 그대로 넣으려면 스크립트, iframe, 파일을 쓰세요.",
  );
  const names = Object.entries(FORMS).map(
    ([id, { name }]) => /** @type {[string, string]} */ ([id, tr(...name)]),
  );

  refill(head, [
    h(
      "div",
      { class: "toolbar" },
      h("h2", { id: "dialog-title" }, tr("Embed this board", "이 보드 퍼가기")),
      button(tr("Close", "닫기"), () => dialog.close()),
    ),
    h("div", { class: "segments" }, ...segments(names, choices.form, (form) => choose({ form }))),
    h("p", {}, tr(...form.where)),
    ...(form.isImage && isLesson ? [h("p", { class: "warning" }, onlySolution)] : []),
    h(
      "div",
      { class: "actions" },
      ...(form.isImage ? [] : playerOptions),
      checkbox("dark", tr("Dark", "어둡게")),
    ),
  ]);
}

/** @param {AbortSignal} signal */
async function showProduct(signal) {
  const bar = h("progress", { "aria-label": tr("Progress", "진행률") });
  const stop = () => {
    cancel.abort();
    result.replaceChildren(
      h(
        "div",
        { class: "actions" },
        tr("Cancelled.", "취소했습니다."),
        button(tr("Try again", "다시 만들기"), () => choose({})),
      ),
    );
  };
  result.replaceChildren(h("div", { class: "actions" }, bar, button(tr("Cancel", "취소"), stop)));
  try {
    const onProgress = (/** @type {{ done: number, total: number }} */ { done, total }) => {
      bar.value = done / total;
    };
    const product = await FORMS[choices.form].make({ figure: figure(), signal, onProgress });
    if (!signal.aborted) result.replaceChildren(...describe(product));
  } catch (error) {
    if (!signal.aborted)
      result.replaceChildren(h("p", { class: "bad", role: "alert" }, /** @type {Error} */ (error).message));
  }
}

/** @param {import("./forms.js").Product} product */
function describe({ preview, code, address, file }) {
  const status = h("span", { class: "good", role: "status" });
  /** @type {(label: string, text: string, isMain: boolean) => HTMLElement} */
  const copyButton = (label, text, isMain) =>
    button(
      label,
      async () => status.replaceChildren((await copy(text)) ? tr("Copied.", "복사했습니다.") : ""),
      { class: isMain && "primary" },
    );

  const actions = h("div", { class: "actions" });
  if (file) {
    const label = `${tr("Download", "내려받기")} (${Math.ceil(file.bytes / 1000)} kB)`;
    actions.append(
      button(label, () => h("a", { href: file.url, download: file.name }).click(), { class: "primary" }),
    );
  }
  if (code)
    actions.append(
      copyButton(file ? tr("Copy Markdown", "마크다운 복사") : tr("Copy code", "코드 복사"), code, !file),
    );
  if (address) actions.append(copyButton(tr("Copy address", "주소 복사"), address, false));
  actions.append(status);

  const box = code
    ? [h("textarea", { readonly: true, rows: 3, "aria-label": tr("Code to paste", "붙여 넣을 코드") }, code)]
    : [];
  return [
    ...(code && !isPublic() ? [localWarning(Boolean(file))] : []),
    ...box,
    actions,
    h("div", { class: "preview" }, preview),
  ];
}

/** @param {boolean} isImage */
function localWarning(isImage) {
  const words = isImage
    ? tr(
        "The image works anywhere, but its link points at this computer, which your readers can't reach.",
        "이미지는 어디서나 보이지만, 링크는 이 컴퓨터를 가리켜서 독자가 열 수 없습니다.",
      )
    : tr(
        "This points at your own computer, which your readers can't reach. Publish the site first, or take one file.",
        "이 주소는 내 컴퓨터를 가리켜서 독자가 열 수 없습니다. 사이트를 먼저 배포하거나, 파일 하나로 받으세요.",
      );
  return h(
    "p",
    { class: "warning" },
    `${words} `,
    button(tr("Get a self-contained file", "HTML 파일로 받기"), () => choose({ form: "file" })),
  );
}
