// When the text holds more than a bare board: our answer for each board, beside the one stated for it.

import * as m from "#messages";
import { nextTask, SLICE_MS } from "../../engine/slices.js";
import { h, setText } from "../../shared/dom.js";
import { state, watch } from "../state.js";
import { button, find, handingFocus, labelled, t } from "../ui.js";
import { isDisputed, judgeAll, markOf } from "./answers.js";
import { listRow } from "./row.js";

const PAGE = 50;

export function startBoardList() {
  const root = find("div", "boards");
  const [count, tally, rowBox] = [h("span"), h("span", { role: "status" }), h("div", { class: "rows" })];
  /** @type {ReturnType<typeof listRow>[]} They last, and show whichever board is at their place. */
  const rows = [];
  /** @type {import("./answers.js").Judged[]} The boards so far. */
  let judged = [];
  let disputes = 0;
  let wanted = PAGE;
  let cancel = new AbortController();

  const more = labelled(button("", showMore), m.listMore);
  root.append(h("p", {}, count, tally), rowBox, more);

  function showMore() {
    const first = rows.length;
    wanted = first + PAGE;
    showRows();
    rows[first].focus();
  }

  function showRows() {
    const total = state.doc.count;
    const length = Math.min(total, Math.max(wanted, rows.length));
    handingFocus(rowBox, find("textarea", "text"), () => {
      for (const row of rows.splice(length)) row.root.remove();
    });
    while (rows.length < length) rows.push(listRow(rows.length, rowBox));
    for (const [i, row] of rows.entries()) row.show(judged[i]);
    more.hidden = length === total;
  }

  function showTally() {
    const { count: total } = state.doc;
    setText(count, t(m.listCount, { count: total }));
    const words = [
      disputes > 0 && t(m.listDisputes, { count: disputes }),
      judged.length < total && t(m.listChecking),
    ];
    setText(tally, words.map((part) => (part ? ` · ${part}` : "")).join(""));
    tally.className = disputes > 0 ? "bad" : "";
  }

  /** @param {AbortSignal} signal */
  async function judge(signal) {
    let pausedAt = performance.now();
    for await (const next of judgeAll(signal)) {
      if (signal.aborted) return;
      rows[judged.push(next) - 1]?.show(next);
      disputes += Number(isDisputed(markOf(next)));
      if (performance.now() - pausedAt < SLICE_MS) continue;
      showTally();
      await nextTask();
      pausedAt = performance.now();
    }
    if (!signal.aborted) showTally();
  }

  watch(
    ({ doc, problem, lang }) => [doc, problem, lang],
    () => {
      cancel.abort();
      cancel = new AbortController();
      const { signal } = cancel;
      [judged, disputes] = [[], 0];
      handingFocus(root, find("textarea", "text"), () => {
        root.hidden = !hasList();
      });
      if (root.hidden) return;
      showRows();
      showTally();
      judge(signal).catch((error) => signal.aborted || reportError(error));
    },
  );
  watch(
    ({ index, corrections }) => [index, corrections],
    () => {
      if (root.hidden) return;
      disputes = judged.filter((board) => isDisputed(markOf(board))).length;
      showRows();
      showTally();
    },
  );
}

/** Whether the text holds more than a bare board. */
function hasList() {
  const { doc, chosen } = state;
  return doc.count > 1 || !("error" in chosen || doc.text.trim() === doc.source(0));
}
