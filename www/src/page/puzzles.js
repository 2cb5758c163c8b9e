// New puzzles from the generator, and the gallery of the longest boards known.

import { encode, generate } from "../api/index.js";
import { h } from "../dom.js";
import { HARDEST } from "./hardest.js";
import { openBoard } from "./presets.js";
import { state, watch } from "./state.js";
import { button, find, refill, segments, toast, tr } from "./ui.js";

/** @type {{ name: [string, string], side: number, tilts: number }[]} */
const DIFFICULTIES = [
  { name: ["Easy", "쉬움"], side: 7, tilts: 4 },
  { name: ["Medium", "보통"], side: 8, tilts: 7 },
  { name: ["Hard", "어려움"], side: 9, tilts: 10 },
  { name: ["Expert", "고수"], side: 10, tilts: 25 },
  { name: ["Fiendish", "극한"], side: 10, tilts: 50 },
];

export function startPuzzles() {
  let level = 1;
  /** @type {AbortController | undefined} Set while the generator runs. */
  let running;
  const bar = h("progress");

  async function makePuzzle() {
    const { side, tilts } = DIFFICULTIES[level];
    running = new AbortController();
    const { signal } = running;
    Object.assign(bar, { max: tilts, value: 0 });
    showControls();
    try {
      const onProgress = (/** @type {{ tilts: number }} */ reached) =>
        bar.setAttribute("value", `${reached.tilts}`);
      const made = await generate({ rows: side, cols: side, tilts, signal, onProgress });
      if (made.status === "gave-up")
        toast(tr(`Got as far as ${made.tilts} tilts.`, `${made.tilts}번짜리까지만 찾았습니다.`));
      // Watching would give the answer away.
      openBoard(encode(made.board), { mode: "play" });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      running = undefined;
      showControls();
    }
  }

  function showControls() {
    const options = DIFFICULTIES.map(({ name, tilts }, i) =>
      h("option", { selected: i === level }, `${tr(...name)} · ${tilts}${tr(" tilts", "번")}`),
    );
    const onchange = () => {
      level = choice.selectedIndex;
    };
    const choice = h("select", { "aria-label": tr("Difficulty", "난이도"), onchange }, ...options);
    bar.setAttribute("aria-label", tr("Progress", "진행률"));
    const action = running
      ? [button(tr("Cancel", "취소"), () => running?.abort()), bar]
      : [button(tr("New puzzle", "새 퍼즐"), makePuzzle)];
    refill(find("div", "generator"), [choice, ...action]);
  }
  watch(["lang"], showControls);

  watch(["board", "lang"], () => {
    const options = HARDEST.map(({ side, tilts, isProved, board }) => {
      const label = isProved ? tr("proved longest", "최장임을 증명") : tr("longest found", "찾은 것 중 최장");
      return /** @type {[string, string]} */ ([
        board,
        `${side}×${side} · ${tilts}${tr(" tilts", "번")} · ${label}`,
      ]);
    });
    refill(find("div", "hardest"), segments(options, state.board, openBoard));
  });
}
