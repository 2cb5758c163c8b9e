// When the text holds several boards or a stated answer: our answer for each, beside the stated one.

import { encode } from "../api/index.js";
import { h } from "../dom.js";
import { findAnswer } from "../judge.js";
import { choose } from "./boards.js";
import { state, update, watch } from "./state.js";
import { button, find, tr } from "./ui.js";

const PAGE = 100;

export function startBoardList() {
  const list = find("div", "boards");
  let cancel = new AbortController();
  /** @type {HTMLButtonElement[]} */
  let rows = [];

  const mark = () => {
    for (const [i, row] of rows.entries()) row.setAttribute("aria-current", `${i === state.index}`);
  };

  watch(["entries", "problem"], () => {
    const { entries } = state;
    cancel.abort();
    cancel = new AbortController();
    const { signal } = cancel;
    rows = [];
    list.hidden = entries.length === 1 && entries[0].stated === null;
    if (list.hidden) return;

    const count = entries.length;
    const title = h("p", {}, tr(`${count} board${count === 1 ? "" : "s"}`, `보드 ${count}개`));
    const tally = h("span", { class: "bad" });
    const more = button(tr("Show more", "더 보기"), showPage);
    let disagreements = 0;
    title.append(tally);
    list.replaceChildren(title, more);

    async function showPage() {
      const added = entries
        .slice(rows.length, rows.length + PAGE)
        .map((entry, i) => listRow(entry, rows.length + i));
      rows.push(...added.map(({ row }) => row));
      more.before(...added.map(({ row }) => row));
      more.hidden = rows.length === count;
      mark();
      let lastPause = performance.now();
      for (const { solve } of added) {
        if (await solve(signal).catch(() => false)) {
          disagreements++;
          tally.textContent = tr(` · ${disagreements} in dispute`, ` · 답이 다른 보드 ${disagreements}개`);
        }
        if (performance.now() - lastPause < 8) continue;
        await new Promise((resolve) => setTimeout(resolve));
        lastPause = performance.now();
      }
    }
    showPage();
  });
  watch(["index"], mark);
}

/**
 * @param {import("../internal").Entry} entry
 * @param {number} index
 */
function listRow({ board, error, stated }, index) {
  const size = board ? `${board.rows.length}×${board.rows[0].length}` : "";
  const where = error?.line ? tr(` on line ${error.line}`, ` (${error.line}번째 줄)`) : "";
  const ours = h("span", { class: error ? "bad" : "" }, error ? tr("Error", "오류") + where : "…");
  const theirs = h("span");
  const row = button("", () => update(choose(state.entries, index), "choice"));
  row.append(h("span", {}, `${index + 1}. `), h("span", {}, `${size} `), ours, theirs);

  /**
   * Fills in the answer, and returns whether the stated one differs.
   * @param {AbortSignal} signal
   */
  async function solve(signal) {
    if (!board || signal.aborted) return false;
    const problem = /** @type {import("../types").Problem} */ (Number(state.problem));
    const answer = await findAnswer(encode(board), problem, signal);
    ours.textContent = answer ? tr(`answer ${answer} `, `답 ${answer} `) : tr("gave up", "탐색 중단");
    if (stated === null || !answer) return false;
    const differs = answer !== `${stated}`;
    theirs.textContent = (differs ? "✗ " : "✓ ") + tr(`stated ${stated}`, `글 속 답 ${stated}`);
    theirs.className = differs ? "bad" : "good";
    return differs;
  }
  return { row, solve };
}
