// The table of a class's grades.

import { useMemo, useRef } from "preact/hooks";
import * as m from "#messages";
import { csv, score } from "../../engine/tools/teaching.js";
import { LANGUAGES } from "../../shared/languages.js";
import { Button } from "../controls.jsx";
import { useChange } from "../render.js";
import { state } from "../state.js";
import { saveFile, t } from "../ui.js";
import { discardTable, openRow, removeRow, showTable, stopGrading } from "./grading.js";
import { rungName } from "./ladder.jsx";
import { rungOf } from "./rungs.js";

/** @import { Grade, Group } from "../../engine/types.js" */

export function Grades() {
  useChange([rungOf(state)], showTable);
  return state.grading && <Panel grading={state.grading} />;
}

/** @param {{ grading: import("./grading.js").Grading }} props */
function Panel({ grading: { rows, waiting, isSaved } }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const isStarting = rows.length === 0;
  useChange(
    [isStarting],
    () => isStarting && requestAnimationFrame(() => root.current?.scrollIntoView({ block: "nearest" })),
  );

  const grades = rows.map(({ grade }) => grade[state.lang]);
  const total = rows.length + waiting.length;
  const [file] = waiting;
  const accepted = grades.filter(({ verdict }) => verdict === "accepted").length;
  const download = () => saveFile(`marble-escape-${rungOf(state)}.csv`, csv(grades, state.lang), "text/csv");
  return (
    <section class="panel grades" ref={root} data-state={file ? "running" : "ended"}>
      <div class="field-head">
        <h2>{t(m.classTitle, { name: rungName(rungOf(state)) })}</h2>
        <div class="actions">
          <Button hidden={!file} onClick={stopGrading}>
            {t(m.judgeStop)}
          </Button>
          <Button hidden={Boolean(file)} class="primary" onClick={download}>
            {t(m.classCsv)}
          </Button>
          <Button onClick={() => confirm(t(m.classCloseAsk)) && discardTable()}>{t(m.embedClose)}</Button>
        </div>
      </div>
      <p role="status">
        {file
          ? t(m.classProgress, { number: rows.length + 1, total, file })
          : t(m.classSummary, { accepted, total })}
      </p>
      <div class="scroller" role="group" tabIndex={0} aria-label={t(m.classVerdict)}>
        {!isStarting && <Table rows={rows} />}
      </div>
      <p class={isSaved ? "small" : "note"}>{t(isSaved ? m.classAdds : m.classNotSaved)}</p>
    </section>
  );
}

/** @param {{ rows: import("./grading.js").Row[] }} props */
function Table({ rows }) {
  const scores = rows.flatMap(({ grade }) => grade[state.lang].groups);
  const groups = new Map(scores.map(({ name, title }) => [name, title]));
  const titles = [
    t(m.classFile),
    t(m.judgeLanguage),
    t(m.classVerdict),
    t(m.classAll),
    ...groups.values(),
    t(m.classSlowest),
    t(m.classCause),
  ];
  return (
    <table>
      <tr>
        {titles.map((title) => (
          <th key={title} scope="col">
            {title}
          </th>
        ))}
      </tr>
      {rows.map((row) => (
        <Row key={row.id} row={row} groups={[...groups.keys()]} />
      ))}
    </table>
  );
}

/** @param {{ grade: Grade, group?: Group }} props With no group, it is of all. */
function Score({ grade, group }) {
  const passes = useMemo(() => score(grade, group), [grade, group]);
  if (!passes) return <td />;
  return <td class={passes.passed < passes.tried ? "bad" : ""}>{`${passes.passed}/${passes.tried}`}</td>;
}

/** @param {{ row: import("./grading.js").Row, groups: Group[] }} props */
function Row({ row, groups }) {
  const grade = row.grade[state.lang];
  const { file, language, verdict, title, slowestMs, cause, remark, link } = grade;
  /** @type {(words: m.Message, run: typeof openRow) => import("preact").VNode} */
  const action = (words, run) => (
    <Button class="link" aria-label={`${file}: ${t(words)}`} onClick={() => run(row)}>
      {t(words)}
    </Button>
  );
  return (
    <tr data-grade={verdict ?? "none"}>
      <th scope="row">{file}</th>
      <td>{language && LANGUAGES[language].name}</td>
      <td class={verdict === "accepted" ? "good" : verdict && "bad"}>{title}</td>
      <Score grade={grade} />
      {groups.map((group) => (
        <Score key={group} grade={grade} group={group} />
      ))}
      <td>{slowestMs}</td>
      <td>
        {cause && <b>{cause} </b>}
        {remark && `${remark} `}
        {link && (
          <a href={link} target="_blank" rel="noopener">
            {t(m.classLink)}
          </a>
        )}
        {row.source && action(m.classOpenRow, openRow)}
        {action(m.classRemove, removeRow)}
      </td>
    </tr>
  );
}
