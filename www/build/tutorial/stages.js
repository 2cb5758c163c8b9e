// The stages by which the tutorial's program grows.

/**
 * @typedef {object} Stage
 * @property {string} folder in `www/tutorial/solutions`
 * @property {string[]} rows of the board that its chapter tries it on
 * @property {string} prints on that board
 * @property {Scene} [scene] the steps of that run that the chapter shows
 */
/**
 * @typedef {object} Scene Each pattern fits one line in every language.
 * @property {RegExp} from
 * @property {RegExp} to the first such line after `from`
 * @property {boolean} [isLast] whether it starts at the last run of `from`, and not at the first
 * @property {"marbles" | "rolling"} [follows] the variables to name, for a program with no search to find them in
 */

const PAST_THE_HOLE = ["######", "#.O.R#", "#B...#", "######"];
const IN_ONE_ROW = ["#######", "#.R..B#", "#####O#", "#######"];
const BOTH_DROP = ["######", "#O.RB#", "######"];
const THREE_TILTS = ["######", "#R.#.#", "#B...#", "##.O##", "######"];
const ELEVEN_TILTS = ["#######", "##.#R.#", "#B....#", "#....O#", "#######"];
const BRANCHING = ["######", "#..R.#", "##.B.#", "#..O##", "#....#", "######"];

const STARTS_ROLL = /\bsteps = 0/;
const ENDS_ROLL = /return .*\bsteps/;
const ROLLS_RED = /red_?steps = roll/i;
const ROLLS_BLUE = /blue_?steps = roll/i;
const STEPS_BLUE_BACK = /bx - dx|blue.x -= dx/;
const TAKES_STATE = /popleft|front\(|poll\(/;

/** @type {Record<string, Stage>} In their order. */
export const STAGES = {
  read: {
    folder: "bfs",
    rows: PAST_THE_HOLE,
    prints: "1 4 2 1",
    scene: { from: /== letter/, to: /find\(.B.\)/, follows: "marbles" },
  },
  roll: {
    folder: "bfs",
    rows: PAST_THE_HOLE,
    prints: "1 1",
    scene: { from: STARTS_ROLL, to: ENDS_ROLL, follows: "rolling" },
  },
  hole: {
    folder: "bfs",
    rows: PAST_THE_HOLE,
    prints: "1 2",
    scene: { from: STARTS_ROLL, to: ENDS_ROLL, follows: "rolling" },
  },
  both: {
    folder: "bfs",
    rows: IN_ONE_ROW,
    prints: "1 1 1 1",
    scene: { from: STARTS_ROLL, to: ROLLS_BLUE, follows: "marbles" },
  },
  settle: {
    folder: "bfs",
    rows: IN_ONE_ROW,
    prints: "1 1 1 2",
    scene: { from: ROLLS_BLUE, to: STEPS_BLUE_BACK, follows: "marbles" },
  },
  judge: {
    folder: "bfs",
    rows: BOTH_DROP,
    prints: "won",
    scene: { from: ROLLS_RED, to: STEPS_BLUE_BACK, follows: "marbles" },
  },
  drop: {
    folder: "bfs",
    rows: BOTH_DROP,
    prints: "lost",
    scene: { from: ROLLS_BLUE, to: /return( ry|;)/, follows: "marbles" },
  },
  queue: {
    folder: "bfs",
    rows: THREE_TILTS,
    prints: "3",
    scene: { from: TAKES_STATE, to: /(append|push|add)\(.*count \+ 1/ },
  },
  visited: {
    folder: "bfs",
    rows: THREE_TILTS,
    prints: "3",
    scene: { from: TAKES_STATE, to: /in visited|if \(visited/ },
  },
  limit: {
    folder: "bfs",
    rows: ELEVEN_TILTS,
    prints: "-1",
    scene: { from: TAKES_STATE, to: /return -1/, isLast: true },
  },
  dfs: { folder: "dfs", rows: BRANCHING, prints: "4" },
  sequences: { folder: "brute-force", rows: THREE_TILTS, prints: "3" },
  turn: { folder: "brute-force", rows: THREE_TILTS, prints: "3" },
};

/** @param {string} stage */
export function inputOf(stage) {
  const { rows } = STAGES[stage];
  return `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
}
