// When the text holds more than a bare board: our answer for each board, beside the one stated for it.

import * as m from "#messages";
import { nextTask, SLICE_MS } from "../../engine/slices.js";
import { h, setText } from "../../shared/dom.js";
import { chooseProblem } from "../actions.js";
import { state, watch } from "../state.js";
import { button, find, handingFocus, labelled, t } from "../ui.js";
import { judgeAll, Tally } from "./answers.js";
import { isSecret, listRow } from "./row.js";

const PAGE = 50;

export function startBoardList() {
  const root = find("div", "boards");
  const [count, status, rowBox] = [h("span"), h("span", { role: "status" }), h("div", { class: "rows" })];
  /** @type {ReturnType<typeof listRow>[]} They last, and show whichever board is at their place. */
  const rows = [];
  /** @type {import("./answers.js").Judged[]} The boards so far. */
  let judged = [];
  let tally = new Tally();
  let wanted = PAGE;
  let cancel = new AbortController();

  const more = labelled(button("", showMore), m.listMore);
  const [fit, change] = [h("span"), button("", () => chooseProblem(tally.otherProblem ?? state.problem))];
  const offer = h("div", { class: "other-problem", hidden: true }, fit, change);
  root.append(h("p", {}, count, status), rowBox, more);
  root.before(offer);
  // On a phone the list is far below the board.
  const signpost = find("button", "to-list");
  signpost.addEventListener("click", () => root.scrollIntoView({ block: "center" }));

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
    for (const [i, row] of rows.entries()) row.show(judged[i], tally.otherProblem);
    more.hidden = length === total;
  }

  function showTally() {
    const { count: total } = state.doc;
    setText(count, t(m.listCount, { count: total }));
    const { disputes = 0, doubts = 0, otherProblem: problem = 0 } = isSecret() ? {} : tally;
    const disputed = disputes > 0 ? t(m.listDisputes, { count: disputes }) : "";
    const asked = doubts > 0 && t(m.listDoubts, { count: doubts });
    const words = [disputed, asked, judged.length < total && t(m.listChecking)];
    setText(status, words.map((part) => (part ? ` · ${part}` : "")).join(""));
    status.className = disputed && "bad";

    handingFocus(offer, find("select", "problem"), () => {
      offer.hidden = !problem || judged.length < total;
    });
    setText(fit, t(tally.fitsOther ? m.listFitsOther : m.listNamesOther, { problem }));
    setText(change, t(m.listSwitch, { problem }));
    signpost.hidden = !disputed && offer.hidden;
    setText(signpost, `${disputed ? `${count.textContent} · ${disputed}` : fit.textContent} ↓`);
  }

  /** @param {AbortSignal} signal */
  async function judge(signal) {
    let pausedAt = performance.now();
    for await (const next of judgeAll(signal)) {
      if (signal.aborted) return;
      const { otherProblem } = tally;
      tally.add(next);
      rows[judged.push(next) - 1]?.show(next, tally.otherProblem);
      if (otherProblem !== tally.otherProblem) showRows();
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
      [judged, tally, signpost.hidden, offer.hidden] = [[], new Tally(), true, true];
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
    ({ index, corrections, look }) => [index, corrections, look.answer],
    () => {
      if (root.hidden) return;
      tally = new Tally();
      for (const board of judged) tally.add(board);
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
