// When the text holds more than a bare board: our answer for each board, beside the one stated for it.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { nextTask, SLICE_MS } from "../../engine/slices.js";
import { chooseProblem } from "../actions.js";
import { Button } from "../controls.jsx";
import { useChange, useStore } from "../render.js";
import { state } from "../state.js";
import { find, t } from "../ui.js";
import { judgeAll, Tally } from "./answers.js";
import { isSecret, Row } from "./row.jsx";

/** @import { Judged } from "./answers.js" */
/** @typedef {{ boards: Judged[], tally: Tally } | undefined} Checked The boards so far. It is absent for a bare board. */

/** More rows than this would slow every key. */
const PAGE = 50;

/** @returns {Checked} It grows a slice at a time. */
export function useCheckedBoards() {
  const { doc, chosen, problem, lang, corrections } = useStore();
  const hasList = useMemo(
    () => doc.count > 1 || !("error" in chosen || doc.text.trim() === doc.source(0)),
    [doc, chosen],
  );
  const check = useMemo(
    () => ({ doc, problem, lang, boards: /** @type {Judged[]} */ ([]) }),
    [doc, problem, lang],
  );
  const tally = useMemo(() => new Tally(check.doc, check.boards, corrections), [check, corrections]);
  const [, showProgress] = useState({});

  useLayoutEffect(() => {
    const cancel = new AbortController();
    async function run() {
      let pausedAt = performance.now();
      for await (const judged of judgeAll(check, cancel.signal)) {
        check.boards.push(judged);
        if (performance.now() - pausedAt < SLICE_MS) continue;
        showProgress({});
        await nextTask();
        pausedAt = performance.now();
      }
      showProgress({});
    }
    if (hasList) run().catch((error) => cancel.signal.aborted || reportError(error));
    return () => cancel.abort();
  }, [check, hasList]);

  tally.catchUp();
  return hasList ? { boards: check.boards, tally } : undefined;
}

/** @param {NonNullable<Checked>} checked */
function summarise({ boards, tally }) {
  const { disputes = 0, doubts = 0, otherProblem } = isSecret() ? {} : tally;
  const isDone = boards.length === state.doc.count;
  const problem = isDone ? otherProblem : undefined;
  return {
    count: t(m.listCount, { count: state.doc.count }),
    disputed: disputes > 0 ? t(m.listDisputes, { count: disputes }) : "",
    asked: doubts > 0 ? t(m.listDoubts, { count: doubts }) : "",
    checking: isDone ? "" : t(m.listChecking),
    problem,
    fit: problem ? t(tally.fitsOther ? m.listFitsOther : m.listNamesOther, { problem }) : "",
  };
}

/** @param {{ checked: Checked }} props On a phone the list is far below the board. */
export function Signpost({ checked }) {
  const { count, disputed, fit } = checked ? summarise(checked) : {};
  const words = disputed ? `${count} · ${disputed}` : fit;
  return (
    <Button
      id="to-list"
      hidden={!words}
      onClick={() => find("div", "boards").scrollIntoView({ block: "center" })}
    >
      {words} ↓
    </Button>
  );
}

/** @param {{ checked: Checked }} props */
export function BoardList({ checked }) {
  const [wanted, setWanted] = useState(PAGE);
  const rows = useRef(/** @type {HTMLDivElement | null} */ (null));
  useChange(
    [wanted],
    () => wanted > PAGE && rows.current?.children[wanted - PAGE]?.querySelector("button")?.focus(),
  );
  if (!checked) return null;

  const { count, disputed, asked, checking, problem, fit } = summarise(checked);
  const length = Math.min(state.doc.count, wanted);
  return (
    <>
      {problem && (
        <div class="other-problem" data-heir="problem">
          <span>{fit}</span>
          <Button onClick={() => chooseProblem(problem)}>{t(m.listSwitch, { problem })}</Button>
        </div>
      )}
      <div id="boards" class="boards">
        <p>
          <span>{count}</span>
          <span role="status" class={disputed && "bad"}>
            {[disputed, asked, checking].map((part) => part && ` · ${part}`).join("")}
          </span>
        </p>
        <div class="rows" ref={rows}>
          {Array.from({ length }, (_, index) => (
            <Row index={index} judged={checked.boards[index]} otherProblem={checked.tally.otherProblem} />
          ))}
        </div>
        <Button hidden={length === state.doc.count} onClick={() => setWanted(wanted + PAGE)}>
          {t(m.listMore)}
        </Button>
      </div>
    </>
  );
}
