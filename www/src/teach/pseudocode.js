// Each strategy in a few lines, with the one that decided the current tilt lit.

import { h } from "../dom.js";

/** @import { Ending, Strategy } from "../types" */

/** @type {Record<Strategy, [english: string, korean: string, ...lights: Ending[]][]>} */
const LISTINGS = {
  bfs: [
    ["here, n = queue.popleft()", "현재, n = 큐.popleft()"],
    ["for d in LRUD: next = tilt(here, d)", "for d in LRUD: 다음 = tilt(현재, d)"],
    ["  if blue dropped: continue", "  if 파랑이 빠짐: continue", "lost"],
    ["  if red dropped: return n + 1", "  if 빨강이 빠짐: return n + 1", "won"],
    ["  if next in seen: continue", "  if 이미 본 상태: continue", "seen", "still"],
    ["  if n + 1 == 10: continue", "  if n + 1 == 10: continue", "too-deep"],
    ["  mark it; queue.append((next, n + 1))", "  방문 표시; 큐.append((다음, n + 1))", "open"],
  ],
  dfs: [
    ["for d in LRUD: next = tilt(here, d)", "for d in LRUD: 다음 = tilt(현재, d)"],
    ["  if blue dropped: continue", "  if 파랑이 빠짐: continue", "lost"],
    ["  if red dropped: best = n + 1; return", "  if 빨강이 빠짐: 최소 = n + 1; return", "won"],
    ["  if nothing moved: continue", "  if 안 움직임: continue", "still"],
    ["  if n + 2 >= best: continue", "  if n + 2 >= 최소: continue", "no-better"],
    ["  if n + 1 == 10: continue", "  if n + 1 == 10: continue", "too-deep"],
    ["  dfs(next, n + 1)", "  dfs(다음, n + 1)", "open"],
  ],
  "brute-force": [
    ["for k in 1..10, until one wins:", "for k in 1..10, 성공할 때까지:"],
    ["  for each sequence of k tilts:", "  for 길이가 k인 모든 순서:"],
    ["    here = start", "    현재 = 처음 보드"],
    ["    for d in it: here = tilt(here, d)", "    for d in 순서: 현재 = tilt(현재, d)", "open"],
    ["      if blue dropped: break", "      if 파랑이 빠짐: break", "lost"],
    ["      if red dropped: answer = k", "      if 빨강이 빠짐: 답 = k", "won"],
    ["    # out of tilts: try the next", "    # 다 굴렸으면 다음 순서로", "too-deep"],
  ],
};

/**
 * @param {Strategy} strategy
 * @param {import("../language.js").Lang} lang
 */
export function pseudocode(strategy, lang) {
  const listing = LISTINGS[strategy];
  const lines = listing.map((line) => h("div", {}, line[lang === "ko" ? 1 : 0]));
  /** @param {Ending | undefined} ending */
  const light = (ending) => {
    for (const [i, [, , ...lights]] of listing.entries()) {
      lines[i].setAttribute("aria-current", `${ending !== undefined && lights.includes(ending)}`);
    }
  };
  return { root: h("div", { class: "code" }, ...lines), light };
}
