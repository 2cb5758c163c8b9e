// The judge mode: the editor and its controls, beside the report and the statement.

import * as m from "#messages";
import { h, setText } from "../../shared/dom.js";
import { LANGUAGES } from "../../shared/languages.js";
import { chooseDraftLanguage, typeDraft } from "../actions.js";
import { loadEditor, retrying } from "../scripts.js";
import { state, watch } from "../state.js";
import { fileInput } from "../text/files.js";
import { problemSelect } from "../toolbar/index.js";
import { button, labelled, t } from "../ui.js";
import courseStyles from "./course.inline.css";
import { draftStatus } from "./draft-status.js";
import editorStyles from "./editor.inline.css";
import { gradesPanel } from "./grades.js";
import { getCheckJava } from "./java.js";
import { dropOtherRungsReport, judgeDraft, showLinkedReport, stopJudging } from "./judging.js";
import { ladder } from "./ladder.js";
import reportStyles from "./report.inline.css";
import { startReport } from "./report.js";
import { rungOf } from "./rungs.js";
import { statementPanel } from "./statement.js";
import { teacherPanel } from "./teacher.js";
import { trialPanel } from "./trial.js";
import walkStyles from "./walk.inline.css";

/** @param {HTMLElement} root */
export function buildJudge(root) {
  document.head.append(h("style", {}, editorStyles, reportStyles, walkStyles, courseStyles));
  const box = h("div", { class: "code" });
  const submit = () => {
    if (state.draft.language === "java") getCheckJava();
    judgeDraft();
  };
  const editor = startEditor(box, submit);
  const report = startReport((line) => editor.then((ready) => ready.focus(line)));

  const language = labelled(h("select", { id: "source-language" }), m.judgeLanguage, "aria-label");
  language.append(...Object.entries(LANGUAGES).map(([value, { name }]) => h("option", { value }, name)));
  language.addEventListener("change", () => chooseDraftLanguage(language.value));
  const file = fileInput(h("input", { type: "file", name: "source", multiple: true, hidden: true }));
  const isRunning = () => Boolean(state.judging?.progress && state.judging.submission);
  const run = h("button", { type: "button", class: "primary", id: "run" });
  run.addEventListener("click", ({ detail: clicks }) => {
    // The button has become Stop by the second half of a double click.
    if (clicks < 2) (isRunning() ? stopJudging : submit)();
  });
  watch(
    (s) => [s.draft.language, s.lang, isRunning()],
    () => {
      language.value = state.draft.language;
      setText(
        run,
        t(isRunning() ? m.judgeStop : state.draft.language === "java" ? m.javaDownload : m.judgeRun),
      );
    },
  );

  const problem = problemSelect(h("select"));
  watch(
    ({ isOneTilt }) => [isOneTilt],
    () => {
      problem.hidden = state.isOneTilt;
    },
  );

  root.append(
    ladder(),
    gradesPanel(),
    h(
      "div",
      { class: "solution" },
      h(
        "div",
        { class: "actions" },
        problem,
        language,
        labelled(
          button("", () => file.click()),
          m.fileOpen,
        ),
        file,
        run,
      ),
      draftStatus(),
      box,
      labelled(h("p", { class: "small" }), m.judgeKeys),
    ),
    h("div", { class: "readings" }, report.root, trialPanel(), statementPanel(), teacherPanel()),
  );
  watch(
    () => [report.line()],
    () => editor.then((ready) => ready.mark(report.line())),
  );
  watch(
    (s) => [rungOf(s)],
    () => queueMicrotask(dropOtherRungsReport),
  );
  watch(
    ({ linkedReport }) => [linkedReport],
    // Not within the change that is being announced.
    () => queueMicrotask(() => showLinkedReport(state.linkedReport)),
  );
}

/**
 * @param {HTMLElement} box
 * @param {() => void} submit called at Ctrl+Enter
 * @returns {Promise<import("./editor.js").Editor>}
 */
async function startEditor(box, submit) {
  const loaded = await retrying(box, loadEditor);
  const editor = new loaded.Editor(box, state.draft.source, {
    change: (source) => queueMicrotask(() => typeDraft(source)),
    submit,
  });
  watch(
    ({ draft }) => [draft.source],
    (trigger) => trigger === "typing" || editor.show(state.draft.source),
  );
  // Or Undo would bring in another rung's code.
  watch(
    (s) => [rungOf(s)],
    () => editor.forgetHistory(),
  );
  watch(
    ({ draft, lang }) => [draft.language, lang],
    () =>
      editor.configure({
        grammar: LANGUAGES[state.draft.language].grammar,
        label: t(m.judgeEditor),
        hint: t(m.judgePlaceholder),
      }),
  );
  // A phone's keyboard would cover the page.
  if (!state.draft.source && matchMedia("(pointer: fine)").matches) editor.focus();
  return editor;
}
