// The Embed dialog: choose a form, see it, and take it away.

import * as m from "#messages";
import { h, setText } from "../../element/dom.js";
import { sharedAttributes } from "../attributes.js";
import { player } from "../player/index.js";
import { state, watch } from "../state.js";
import { button, find, handingFocus, labelled, needsBoard, t } from "../ui.js";
import { FORMS } from "./forms.js";
import { describeProduct } from "./product.js";
import { isLesson } from "./snippets.js";

export function startEmbedDialog() {
  const dialog = find("dialog", "dialog");
  const choices = { form: "script", autoplay: false, controls: true, dark: false };
  let cancel = new AbortController();

  /** @type {(name: "autoplay" | "controls" | "dark", words: m.Message) => HTMLElement} */
  const checkbox = (name, words) => {
    const input = h("input", {
      type: "checkbox",
      checked: choices[name],
      onchange: () => choose({ [name]: input.checked }),
    });
    return h("label", { class: "check" }, input, labelled(h("span"), words));
  };
  const tabs = Object.entries(FORMS).map(([form, { name }]) =>
    labelled(
      button("", () => choose({ form }), { value: form }),
      name,
    ),
  );
  const playerOptions = [checkbox("autoplay", m.embedLoop), checkbox("controls", m.embedControls)];
  const [where, onlySolution] = [h("p"), labelled(h("p", { class: "warning" }), m.embedOnlySolution)];
  const result = h("div", { class: "embed-result" });
  dialog.append(
    h(
      "div",
      { class: "embed-head" },
      h(
        "div",
        { class: "toolbar" },
        labelled(h("h2", { id: "dialog-title" }), m.embedTitle),
        labelled(
          button("", () => dialog.close()),
          m.embedClose,
        ),
      ),
      h("div", { class: "segments" }, ...tabs),
      where,
      onlySolution,
      h("div", { class: "actions" }, ...playerOptions, checkbox("dark", m.embedDark)),
    ),
    result,
  );

  /** @param {Node[]} parts */
  function showResult(...parts) {
    const tab = tabs[Object.keys(FORMS).indexOf(choices.form)];
    handingFocus(result, tab, () => result.replaceChildren(...parts));
  }

  /** @param {Partial<typeof choices>} changed */
  function choose(changed) {
    Object.assign(choices, changed);
    const { isImage = false, where: words } = FORMS[choices.form];
    for (const tab of tabs) tab.setAttribute("aria-pressed", `${tab.value === choices.form}`);
    for (const option of playerOptions) option.hidden = isImage;
    setText(where, t(words));
    onlySolution.hidden = !(isImage && isLesson(attributesFor(choices)));
    cancel.abort();
    cancel = new AbortController();
    make(cancel.signal);
  }

  /** @param {AbortSignal} signal */
  async function make(signal) {
    const bar = h("progress", { "aria-label": t(m.progress) });
    const stop = () => {
      cancel.abort();
      showResult(
        h(
          "div",
          { class: "actions" },
          t(m.embedCancelled),
          button(t(m.embedRetry), () => choose({})),
        ),
      );
    };
    showResult(h("div", { class: "actions" }, bar, button(t(m.cancel), stop)));
    try {
      const onProgress = (/** @type {{ done: number, total: number }} */ { done, total }) => {
        bar.value = done / total;
      };
      const product = await FORMS[choices.form].make({
        attributes: attributesFor(choices),
        signal,
        onProgress,
      });
      if (!signal.aborted) showResult(...describeProduct(product, () => choose({ form: "file" })));
    } catch (error) {
      if (!signal.aborted)
        showResult(h("p", { class: "bad", role: "alert" }, /** @type {Error} */ (error).message));
    }
  }

  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    cancel.abort();
    result.replaceChildren();
  });
  needsBoard(labelled(find("button", "embed"), m.embedOpen), () => {
    player.pause();
    choose({});
    dialog.showModal();
  });
  // Back or a dropped file can change the page behind it.
  watch(
    ({ reading, index, mode, problem }) => [reading, index, mode, problem],
    () => dialog.close(),
  );
}

/**
 * The attributes for the board as it is on the page.
 * @param {{ autoplay: boolean, controls: boolean, dark: boolean }} choices
 */
const attributesFor = ({ autoplay, controls, dark }) => ({
  ...sharedAttributes(autoplay ? { step: "" } : {}),
  lang: state.lang,
  ...(dark && { theme: "dark" }),
  ...(!controls && { controls: "none" }),
  ...(autoplay && state.mode !== "play" && { autoplay: "", loop: "" }),
});
