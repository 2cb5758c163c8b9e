// The words of the search view and the comparisons. The mistakes' own names come from Rust.

const en = {
  strategy: "Strategy",
  names: { bfs: "BFS", dfs: "DFS", "brute-force": "Brute force" },
  ideas: {
    bfs: "Tries the nearest positions first and never the same one twice, so the first win is the shortest.",
    dfs: "Follows one branch as deep as it may, then backs up one tilt. It remembers only its best win so far.",
    "brute-force":
      "Often called DFS too, but it never backs up or prunes: each sequence is played again from the start.",
  },
  endings: {
    open: "to be explored",
    seen: "seen before",
    lost: "blue dropped",
    still: "nothing moved",
    "too-deep": "too deep",
    "no-better": "no better",
    won: "won",
  },
  tree: "Search tree. Step through the search to hear each node.",
  code: "Pseudocode",
  depth: "n: tilts so far",
  memory: { bfs: "Queue", dfs: "Stack", "brute-force": "Sequence" },
  chart: "Tilts simulated",
  start: "start",
  intro: "Press play to grow the tree, or choose a node to see its position.",
  counting: "Counting the rest…",
  progress: (/** @type {string} */ count) => `Tilt ${count}`,
  found: (/** @type {string} */ moves, /** @type {string} */ count) => `Found ${moves} in ${count} tries`,
  notFound: (/** @type {string} */ count) => `No win within 10 tilts, after ${count} tries`,
  gaveUp: (/** @type {string} */ count) => `Gave up after ${count} tries`,
  leftOut: (/** @type {string} */ drawn, /** @type {string} */ rest) =>
    `The first ${drawn} tilts are drawn. ${rest} more are counted but left out.`,
  right: "Correct",
  wrong: "With the mistake",
  prints: (/** @type {string} */ output) => `prints ${output}`,
  stops: "The program finds no win.",
  harmless: "On this board the mistake happens to do no harm.",
  order: (/** @type {string} */ order) => `(Trying directions in the order ${[...order].join(", ")}.)`,
  needsPair: "Mistakes are shown on boards with one red, one blue and up to 10,000 positions.",
  slowTitle: "One tilt, one marble at a time",
  slowIdea:
    "Real marbles roll together. Move the follower first, and it stops against a marble that is about to roll away.",
  leaderFirst: "Leader first",
  followerFirst: "Follower first",
  noOrder: "On this board no marble rolls up behind another, so the order makes no difference.",
};

/** @type {typeof en} */
const ko = {
  strategy: "탐색 방법",
  names: { bfs: "BFS", dfs: "DFS", "brute-force": "완전 탐색" },
  ideas: {
    bfs: "가까운 상태부터 보고, 같은 상태는 두 번 보지 않습니다. 그래서 처음 찾은 성공이 곧 최소입니다.",
    dfs: "한 갈래를 끝까지 내려갔다가 한 칸씩 되돌아옵니다. 기억하는 것은 지금까지의 최소 횟수뿐입니다.",
    "brute-force":
      "이것도 흔히 DFS라고 부르지만, 되돌아오기도 가지치기도 없습니다. 모든 순서를 매번 처음부터 다시 굴립니다.",
  },
  endings: {
    open: "여기서 더 탐색",
    seen: "이미 본 상태",
    lost: "파랑이 빠짐",
    still: "안 움직임",
    "too-deep": "깊이 제한",
    "no-better": "더 짧을 수 없음",
    won: "성공",
  },
  tree: "탐색 트리. 한 단계씩 넘기면 노드를 읽어 줍니다.",
  code: "의사 코드",
  depth: "n: 지금까지의 횟수",
  memory: { bfs: "큐", dfs: "스택", "brute-force": "지금 시도하는 순서" },
  chart: "기울여 본 횟수",
  start: "시작",
  intro: "재생하면 트리가 자랍니다. 노드를 누르면 그 상태가 보입니다.",
  counting: "나머지를 세는 중…",
  progress: (count) => `${count}번째 시도`,
  found: (moves, count) => `${count}번 시도해 ${moves} 발견`,
  notFound: (count) => `${count}번 시도했지만 10번 안에는 불가능`,
  gaveUp: (count) => `${count}번 시도하고 중단`,
  leftOut: (drawn, rest) => `처음 ${drawn}번의 시도만 표시하고, 나머지 ${rest}번은 횟수만 셌습니다.`,
  right: "올바른 코드",
  wrong: "틀린 코드",
  prints: (output) => `출력 ${output}`,
  stops: "결국 답을 찾지 못합니다.",
  harmless: "이 보드에서는 이 실수가 드러나지 않습니다.",
  order: (order) => `(방향을 ${[...order].join(", ")} 순서로 시도할 때)`,
  needsPair: "실수는 빨강과 파랑이 하나씩이고 상태가 10,000개 이하인 보드에서만 보여 줍니다.",
  slowTitle: "구슬을 하나씩 굴려 보기",
  slowIdea: "실제 구슬은 동시에 구릅니다. 뒤 구슬부터 굴리면, 곧 굴러갈 앞 구슬에 막혀 버립니다.",
  leaderFirst: "앞 구슬 먼저",
  followerFirst: "뒤 구슬 먼저",
  noOrder: "이 보드에서는 구슬이 다른 구슬을 뒤따르는 일이 없어서 순서가 상관없습니다.",
};

/** @typedef {typeof en} Words */

export const WORDS = { en, ko };
