// What the judge is busy with.

import * as m from "#messages";
import { grouped } from "../../i18n/index.js";
import { LANGUAGES } from "../../shared/languages.js";
import { t } from "../ui.js";

/** @import { Report } from "../../engine/types.js" */
/** @import { Judging } from "./judging.js" */

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

/** @type {(judging: Judging, report: Report | undefined) => { words: string, done?: number }} */
function describe({ progress, submission }, report) {
  const language = LANGUAGES[submission?.language ?? "java"].name;
  if (progress?.phase === "fetching") {
    const { done, total } = progress;
    return {
      words: t(m.judgeFetching, { language, done: megabytes(done), total: megabytes(total) }),
      done: done / total,
    };
  }
  if (report?.stage === "trying") {
    const { boards, planned } = report;
    return {
      words: t(m.judgeTrying, { number: grouped(boards), total: grouped(planned) }),
      done: boards / planned,
    };
  }
  if (report?.stage === "investigating") return { words: t(m.judgeInvestigating) };
  if (report?.stage === "checking") return { words: t(m.judgeChecking) };
  return { words: progress?.phase === "compiling" ? t(m.judgeCompiling) : t(m.judgeStarting, { language }) };
}

/** @param {{ judging: Judging, report?: Report }} props */
export function Progress({ judging, report }) {
  const { words, done } = describe(judging, report);
  return (
    <>
      <progress key={done === undefined} value={done} aria-label={t(m.progress)} />
      <p class="small">{words}</p>
    </>
  );
}
