// The player's words. Sentences about single tilts and bad boards come from Rust.

/** @param {number} count */
const tilts = (count) => `${count} tilt${count === 1 ? "" : "s"}`;

const en = {
  player: "Marble escape player",
  directions: { L: "Left", R: "Right", U: "Up", D: "Down" },
  first: "First step",
  back: "Step back",
  play: "Play",
  pause: "Pause",
  forward: "Step forward",
  last: "Last step",
  position: "Step",
  speed: "Speed",
  moves: "Moves",
  start: "Start",
  open: "Open in the playground",
  cancel: "Cancel",
  undo: "Undo",
  restart: "Restart",
  hint: "Hint",
  sequence: "Type moves, such as LDRDL",
  run: "Run",
  intro: "Drop red into the hole, and keep blue on the board.",
  playIntro: "Use the buttons, or tap the board and then swipe or use the arrow keys.",
  deadEnd: "No win from here",
  noHint: "There is no hint from here. Try undoing a move.",
  noWasm: "This page doesn't allow WebAssembly, so the board can't be played here.",
  cancelled: "Search cancelled",
  unfinished: "Doesn't finish: red is still on the board",
  reasons: {
    "red-never-drops": "Unsolvable: red never reaches a hole",
    "only-blue-drops": "Unsolvable: red never reaches a hole while blue stays in",
    "some-red-stays": "Unsolvable: some red never reaches a hole",
    "blue-always-drops": "Unsolvable: blue always drops too",
  },
  output: (/** @type {number} */ problem) => `${problem} prints`,
  solved: (/** @type {number} */ count) => `Solved in ${tilts(count)}`,
  overLimit: (/** @type {number} */ count) => `This board needs ${count} tilts, the limit is 10`,
  searching: (/** @type {string} */ states) => `Searching… ${states} positions`,
  gaveUp: (/** @type {string} */ states) => `Gave up after ${states} positions`,
  lost: (/** @type {number} */ move) => `Blue drops at move ${move}`,
  optimal: (/** @type {number} */ count) => `Optimal: wins in ${tilts(count)}`,
  longer: (/** @type {number} */ count, /** @type {number} */ best) =>
    `Wins in ${count}, but longer than the best, ${best}`,
  surplus: (/** @type {number} */ count) => ` (${count} more never played)`,
  count: (/** @type {number} */ count, /** @type {number | undefined} */ best) =>
    tilts(count) + (best ? ` · best ${best}` : ""),
  advice: (/** @type {string} */ way, /** @type {number} */ left) => `Hint: ${way}. ${tilts(left)} to go.`,
  badMove: (/** @type {string} */ ch, /** @type {number} */ at) =>
    `Character ${at}: “${ch}” is not a move. Use L, R, U or D.`,
  tooManyMoves: (/** @type {number} */ most) => `Too many moves: the limit is ${most}.`,
  badAttribute: (/** @type {string} */ name, /** @type {string} */ value, /** @type {string} */ wanted) =>
    `${name}="${value}" is not valid. Use ${wanted}.`,
  needsFull: (/** @type {string} */ name) =>
    `${name} needs marble-escape-full.js in place of marble-escape.js.`,
  picture: (/** @type {number} */ rows, /** @type {number} */ cols) =>
    `Board of ${rows} rows and ${cols} columns`,
  /** @type {Record<string, string>} */
  pieces: { R: "Red", B: "Blue", O: "Hole", "#": "Wall", ".": "Floor" },
  at: (/** @type {string} */ piece, /** @type {number} */ row, /** @type {number} */ col) =>
    `${piece} at row ${row}, column ${col}.`,
};

/** @type {typeof en} */
const ko = {
  player: "구슬 탈출 플레이어",
  directions: { L: "왼쪽", R: "오른쪽", U: "위", D: "아래" },
  first: "처음으로",
  back: "이전 단계",
  play: "재생",
  pause: "일시 정지",
  forward: "다음 단계",
  last: "끝으로",
  position: "단계",
  speed: "속도",
  moves: "기울인 순서",
  start: "시작",
  open: "플레이그라운드에서 열기",
  cancel: "취소",
  undo: "되돌리기",
  restart: "다시 시작",
  hint: "힌트",
  sequence: "순서 입력 (예: LDRDL)",
  run: "실행",
  intro: "파란 구슬은 남겨 두고 빨간 구슬만 구멍에 빠뜨리면 됩니다.",
  playIntro: "버튼을 누르거나, 보드를 한 번 누른 뒤 스와이프하거나 방향키로 기울여 보세요.",
  deadEnd: "여기서는 성공할 수 없어요",
  noHint: "여기서는 드릴 힌트가 없습니다. 한 단계 되돌려 보세요.",
  noWasm: "이 페이지는 WebAssembly를 허용하지 않아 보드를 재생할 수 없습니다.",
  cancelled: "탐색을 취소했습니다",
  unfinished: "끝나지 않음: 빨강이 아직 남아 있습니다",
  reasons: {
    "red-never-drops": "불가능: 빨강이 구멍에 닿지 못합니다",
    "only-blue-drops": "불가능: 파랑을 남긴 채로는 빨강이 구멍에 닿지 못합니다",
    "some-red-stays": "불가능: 구멍에 닿지 못하는 빨강이 남습니다",
    "blue-always-drops": "불가능: 항상 파랑도 함께 빠집니다",
  },
  output: (problem) => `백준 ${problem} 정답`,
  solved: (count) => `${count}번 만에 탈출`,
  overLimit: (count) => `${count}번 기울여야 하는데, 제한은 10번입니다`,
  searching: (states) => `탐색 중… 상태 ${states}개`,
  gaveUp: (states) => `상태 ${states}개까지 보고 중단했습니다`,
  lost: (move) => `${move > 1 ? move : "첫 "}번째 기울이기에서 파랑이 빠집니다`,
  optimal: (count) => `최소 횟수인 ${count}번 만에 성공!`,
  longer: (count, best) => `${count}번 만에 성공, 하지만 최소는 ${best}번`,
  surplus: (count) => ` (남은 ${count}번은 쓰이지 않음)`,
  count: (count, best) => `${count}번 기울임${best ? ` · 최소 ${best}번` : ""}`,
  advice: (way, left) => `힌트: ${way}. 앞으로 ${left}번이면 됩니다.`,
  badMove: (ch, at) => `${at}번째 글자: “${ch}” 문자는 방향이 아닙니다. L, R, U, D만 쓰세요.`,
  tooManyMoves: (most) => `너무 깁니다. ${most}번까지만 됩니다.`,
  badAttribute: (name, value, wanted) => `${name}="${value}" 값이 잘못되었습니다. 가능한 값: ${wanted}`,
  needsFull: (name) => `${name} 기능에는 marble-escape.js 대신 marble-escape-full.js가 필요합니다.`,
  picture: (rows, cols) => `${rows}행 ${cols}열 보드`,
  pieces: { R: "빨강", B: "파랑", O: "구멍", "#": "벽", ".": "빈칸" },
  at: (piece, row, col) => `${piece}: ${row}행 ${col}열.`,
};

/** @typedef {typeof en} Strings */

export const STRINGS = { en, ko };
