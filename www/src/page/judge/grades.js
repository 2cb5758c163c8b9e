// The table of a class's grades.

import * as m from "#messages";
import { csv as toCsv } from "../../engine/tools/teaching.js";
import { h, setText } from "../../shared/dom.js";
import { LANGUAGES } from "../../shared/languages.js";
import { state, watch } from "../state.js";
import { button, labelled, saveFile, t } from "../ui.js";
import { discardTable, openRow, removeRow, showTable, stopGrading } from "./grading.js";
import { rungName } from "./ladder.js";
import { rungOf } from "./rungs.js";

/** @import { Grade } from "../../engine/types.js" */

const grades = () => state.grading?.rows.map(({ grade }) => grade[state.lang]) ?? [];

export function gradesPanel() {
  const [title, status, table, hint] = [h("h2"), h("p", { role: "status" }), h("table"), h("p")];
  const download = () =>
    saveFile(`marble-escape-${rungOf(state)}.csv`, toCsv(grades(), state.lang), "text/csv");
  const discard = () => confirm(t(m.classCloseAsk)) && discardTable();
  const [stop, csv] = [
    labelled(button("", stopGrading), m.judgeStop),
    labelled(button("", download, { class: "primary" }), m.classCsv),
  ];
  const root = h(
    "section",
    { class: "panel grades" },
    h(
      "div",
      { class: "field-head" },
      title,
      h("div", { class: "actions" }, stop, csv, labelled(button("", discard), m.embedClose)),
    ),
    status,
    labelled(
      h("div", { class: "scroller", role: "group", tabindex: 0 }, table),
      m.classVerdict,
      "aria-label",
    ),
    hint,
  );
  watch(
    (s) => [rungOf(s)],
    // Not within the change that is being announced.
    () => queueMicrotask(showTable),
  );
  watch(
    ({ grading, lang }) => [grading, lang],
    () => {
      const [{ grading }, done] = [state, grades()];
      root.hidden = !grading;
      if (!grading) return;
      const [total, file] = [done.length + grading.waiting.length, grading.waiting[0]];
      const accepted = done.filter(({ verdict }) => verdict === "accepted").length;
      root.dataset.state = file ? "running" : "ended";
      [stop.hidden, csv.hidden] = [!file, Boolean(file)];
      setText(title, t(m.classTitle, { name: rungName(rungOf(state)) }));
      setText(
        status,
        file
          ? t(m.classProgress, { number: done.length + 1, total, file })
          : t(m.classSummary, { accepted, total }),
      );
      setText(hint, t(grading.isSaved ? m.classAdds : m.classNotSaved));
      hint.className = grading.isSaved ? "small" : "note";
      table.replaceChildren(...(done.length ? rowsOf(grading.rows) : []));
      if (done.length === 0) requestAnimationFrame(() => root.scrollIntoView({ block: "nearest" }));
    },
  );
  return root;
}

/** @param {import("./grading.js").Row[]} rows */
function rowsOf(rows) {
  const grades = rows.map(({ grade }) => grade[state.lang]);
  const groups = new Map(grades.flatMap(({ groups }) => groups.map(({ name, title }) => [name, title])));
  const titles = [
    t(m.classFile),
    t(m.judgeLanguage),
    t(m.classVerdict),
    t(m.classAll),
    ...groups.values(),
    t(m.classSlowest),
    t(m.classCause),
  ];
  /** @type {(grade: Grade, index: number) => HTMLElement} */
  const row = ({ file, language, verdict, title, groups: scores, slowestMs, cause, remark, link }, index) => {
    /** @type {(words: m.Message, run: typeof openRow) => HTMLElement} */
    const action = (words, run) =>
      button(t(words), () => run(rows[index]), { class: "link", "aria-label": `${file}: ${t(words)}` });
    /** @param {string} [group] or else all of them */
    const score = (group) => {
      const counted = scores.filter(({ name }) => !group || name === group);
      const [boards, failed] = /** @type {const} */ (["boards", "failed"]).map((count) =>
        counted.reduce((sum, it) => sum + it[count], 0),
      );
      return h("td", { class: failed > 0 && "bad" }, boards ? `${boards - failed}/${boards}` : "");
    };
    return h(
      "tr",
      { "data-grade": verdict ?? "none" },
      h("th", { scope: "row" }, file),
      h("td", {}, language ? LANGUAGES[language].name : ""),
      h("td", { class: verdict === "accepted" ? "good" : verdict && "bad" }, title),
      ...[undefined, ...groups.keys()].map(score),
      h("td", {}, `${slowestMs ?? ""}`),
      h(
        "td",
        {},
        cause && h("b", {}, `${cause} `),
        remark && `${remark} `,
        link && h("a", { href: link, target: "_blank" }, t(m.classLink)),
        rows[index].source ? action(m.classOpenRow, openRow) : "",
        action(m.classRemove, removeRow),
      ),
    );
  };
  return [h("tr", {}, ...titles.map((title) => h("th", { scope: "col" }, title))), ...grades.map(row)];
}
