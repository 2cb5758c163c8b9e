// Boards of our own, each of which teaches one thing.

import { parse } from "../api/index.js";
import { judgeInput, read } from "./boards.js";
import { state, update, watch } from "./state.js";
import { find, refill, segments, tr } from "./ui.js";

/** @type {{ board: string, name: [string, string], lesson: [string, string] }[]} */
export const PRESETS = [
  {
    board: "me1-8x9-1B5-2R4-3w3-2w1O2-1w3w1-7",
    name: ["Blue as a brake", "파랑은 브레이크"],
    lesson: [
      "Red can't win this board alone: it needs blue to stop it one cell short of a wall.",
      "빨강 혼자서는 못 푸는 보드입니다. 파랑이 벽 한 칸 앞에서 빨강을 세워 줘야 합니다.",
    ],
  },
  {
    board: "me1-6x7-5-1w3-5-ORB2",
    name: ["Blue follows red in", "따라 빠지는 파랑"],
    lesson: [
      "Left drops red at once, but blue follows it in and that loses. They must be parted first.",
      "왼쪽으로 기울이면 빨강이 바로 빠지지만, 파랑도 따라 빠져서 실패입니다. 먼저 둘을 떼어 놓아야 합니다.",
    ],
  },
  {
    board: "me1-8x9-R2w1B1-w2w3-7-7-7-2w2O1",
    name: ["Exactly 10", "딱 10번"],
    lesson: [
      "Ten tilts are allowed, so the answer is 10. A search that stops one short prints -1.",
      "10번까지는 허용되므로 답은 10입니다. 한 번 일찍 멈추는 코드는 -1을 출력합니다.",
    ],
  },
  {
    board: "me1-8x9-7-1w3ww-5wR-5O1-3w2B-2w4",
    name: ["Exactly 11", "딱 11번"],
    lesson: [
      "It can be won, but one tilt too late. 13460 prints -1, and 15653, which has no limit, prints 11.",
      "풀 수는 있지만 한 번이 모자랍니다. 13460번은 -1, 제한이 없는 15653번은 11을 출력합니다.",
    ],
  },
  {
    board: "me1-6x7-2w1R-w1O1w-5-Bw1w1",
    name: ["Unsolvable", "풀 수 없는 보드"],
    lesson: [
      "The hole is in plain sight, but red never comes to rest in line with it. Try it in Play.",
      "구멍이 뻔히 보이지만, 빨강은 구멍으로 곧장 굴러갈 수 있는 칸에 멈추지 못합니다. 직접 풀어 보세요.",
    ],
  },
];

/**
 * Puts a board in the text box and on screen.
 * @param {string} code
 * @param {Partial<import("./state.js").State>} also
 */
export function openBoard(code, also = {}) {
  update(
    { ...read(judgeInput(parse(code).rows), 0), moves: "", step: 0, mistake: "", order: "", ...also },
    "choice",
  );
  find("div", "screen").scrollIntoView({ block: "nearest" });
}

export function startPresets() {
  watch(["board", "lang"], () => {
    const options = PRESETS.map(({ board, name }) => /** @type {[string, string]} */ ([board, tr(...name)]));
    refill(find("div", "presets"), segments(options, state.board, openBoard));
  });
  watch(["board", "mode", "lang"], () => {
    const lesson = PRESETS.find(({ board }) => board === state.board)?.lesson;
    find("p", "lesson").textContent = lesson && state.mode === "watch" ? tr(...lesson) : "";
  });
}
