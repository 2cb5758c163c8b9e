// What a teacher needs: a problem package, and a way to choose a class's files.

import * as m from "#messages";
import { statement } from "../../engine/tools/teaching.js";
import { zipPackage } from "../../export/package.js";
import { h, setText } from "../../shared/dom.js";
import { state, watch } from "../state.js";
import { fileInput } from "../text/files.js";
import { button, labelled, saveFile, t } from "../ui.js";
import { explain } from "./judging.js";

export function teacherPanel() {
  const files = fileInput(h("input", { type: "file", multiple: true, hidden: true }), { isForClass: true });
  const seed = h("input", { type: "number", min: 0, max: 2 ** 32 - 1 });
  labelled(seed, m.packageRandom, "placeholder");
  const flat = h("input", { type: "checkbox" });
  const [hint, status] = [h("p"), h("p", { role: "status", class: "small" })];

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    const options = {
      problem: state.problem,
      // A default seed would be public, and so would its tests.
      seed: seed.value ? seed.valueAsNumber : crypto.getRandomValues(new Uint32Array(1))[0],
      isFlat: flat.checked,
      lang: state.lang,
    };
    setText(status, t(m.packageMaking));
    try {
      // A judge takes the file's name for the problem's, and wants only letters and digits in it.
      saveFile(
        `marble${options.problem}seed${options.seed}${options.isFlat ? "flat" : ""}.zip`,
        await zipPackage(options),
        "application/zip",
      );
      const hasMoves = statement(`${options.problem}`, "").samples[0].output.trim().includes("\n");
      setText(status, options.isFlat && hasMoves ? t(m.packageFlatMoves) : "");
    } catch (error) {
      setText(status, explain(error));
    }
  }
  watch(
    ({ problem, lang }) => [problem, lang],
    () => setText(hint, t(m.packageHint, { problem: state.problem })),
  );
  const form = h(
    "form",
    { class: "actions", onsubmit },
    h("label", { class: "check" }, labelled(h("span"), m.packageSeed), seed),
    h("label", { class: "check" }, flat, labelled(h("span"), m.packageFlat)),
    labelled(h("button"), m.packageDownload),
  );
  const panel = h(
    "section",
    { class: "panel teacher" },
    hint,
    form,
    status,
    labelled(h("p"), m.classHint),
    h(
      "div",
      {},
      labelled(
        button("", () => files.click()),
        m.classOpen,
      ),
      files,
    ),
  );
  return h("details", {}, labelled(h("summary"), m.teacherTitle), panel);
}
