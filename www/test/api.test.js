import assert from "node:assert/strict";
import { test } from "node:test";
import * as api from "marble-escape";
import { textbookPair } from "../bench/baselines.js";
import { judgeInput } from "../bench/boards.js";
import { random } from "./mutants/mutate.js";
import { ELEVEN, NINETY_FIVE, SMALL, SMALL_CODE, TRAP, unsolvableBoard } from "./support/boards.js";

const { answer, BoardError, encode, init, parse, parseAll, solve, solveAsync, tilt } = api;

const memories = [];
let generalReads = 0;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...args) => {
  const result = await instantiate(...args);
  const exports = result.instance?.exports;
  if (!exports?.readBoard) return result;
  memories.push(exports.memory);
  const readBoard = (...args) => ++generalReads && exports.readBoard(...args);
  return { instance: { exports: { ...exports, readBoard } } };
};

test("init comes first, and makes one instance however it is called", async () => {
  assert.throws(() => parse(SMALL), /await init\(\)/);
  await Promise.all([init(), init()]);
  await init();
  assert.equal(memories.length, 1);
});

test("parse gives plain data, and encode round-trips", () => {
  assert.deepEqual(parse(SMALL), { rows: ["######", "#R..B#", "#.O###", "######"], notes: [] });
  assert.deepEqual(parse(SMALL.replace("O", "0")).notes, [
    {
      code: "zero-as-hole",
      message: "Line 4, column 3: Read the digit 0 as the hole O.",
      line: 4,
      column: 3,
    },
  ]);
  assert.equal(encode(parse(SMALL)), SMALL_CODE);
  assert.deepEqual(parse(SMALL_CODE), parse(SMALL));
});

test("a parsed board stays one board, even with two solid rows", () => {
  const board = parse("6 4\n####\n#RO#\n####\n####\n#OR#\n####");
  assert.equal(solve(board).moves, "LR");
});

test("bad text throws a BoardError with its place", () => {
  assert.throws(() => solve(SMALL.replace("B", "?")), {
    name: "BoardError",
    code: "unknown-cell",
    line: 3,
    column: 5,
  });
  assert.throws(
    () => parse("#".repeat(50e6)),
    (error) => error instanceof BoardError && error.code === "too-large" && !("line" in error),
  );
});

test("parseAll lists boards, stated answers and errors", () => {
  const [first, second, third] = parseAll(`${SMALL}답: 2\n${SMALL.replace("R", ".")}${SMALL}`);
  assert.deepEqual(
    [first, third],
    [
      { board: parse(SMALL), stated: 2 },
      { board: parse(SMALL), stated: null },
    ],
  );
  assert.ok(second.error instanceof BoardError);
  assert.equal(second.error.code, "no-red");
});

test("tilt reports each marble, and gives a board to go on from", () => {
  const down = tilt(SMALL, "D");
  assert.equal(down.outcome, "moved");
  assert.deepEqual(down.slides, [
    { color: "blue", from: { row: 1, col: 4 }, to: { row: 1, col: 4 }, dropped: false },
    { color: "red", from: { row: 1, col: 1 }, to: { row: 2, col: 1 }, dropped: false },
  ]);
  const { outcome, board, rows } = tilt(down.board, "R");
  assert.deepEqual([outcome, board, rows[2]], ["won", null, "#.O###"]);
  assert.deepEqual([tilt(SMALL, "U").outcome, tilt(TRAP, "L").outcome], ["still", "lost"]);
});

test("solve and answer tell a limit from a dead end", async () => {
  assert.equal(solve(NINETY_FIVE).moves.length, 95);
  assert.deepEqual(await solveAsync(ELEVEN), solve(ELEVEN));
  assert.equal(solve(ELEVEN, { limit: 10 }).status, "over-limit");
  assert.deepEqual(solve(ELEVEN, { maxStates: 3 }), { status: "gave-up", moves: null, states: 3 });
  assert.deepEqual(solve("##### #ORB# #####"), {
    status: "unsolvable",
    moves: null,
    states: 1,
    reason: "blue-always-drops",
  });
  assert.deepEqual(
    [undefined, 13459, 15644, 15653].map((problem) => answer(ELEVEN, problem)),
    ["-1", "0", "-1", "11"],
  );
  assert.equal(answer(SMALL, 15644), "2\nDR");
});

// Rust's own tests can't run the SIMD that reads these.
test("the short cut agrees with the textbook search on every size that it takes", () => {
  const below = random(1);
  const readsBefore = generalReads;
  const answers = new Set();
  for (let round = 0; round < 14 * 14 * 4; round++) {
    const [height, width] = [1 + (round % 14), 1 + (Math.floor(round / 14) % 14)];
    if (height * width < "RBO".length) continue;
    const cells = Array.from({ length: height * width - 3 }, () => "#...."[below(5)]);
    for (const piece of "RBO") cells.splice(below(cells.length + 1), 0, piece);
    const inner = cells.join("").match(new RegExp(`.{${width}}`, "g"));
    const edge = "#".repeat(width);
    const text = judgeInput([edge, ...inner, edge].map((row) => `#${row}#`));
    const expected = textbookPair(text, Infinity);
    assert.equal(answer(text, 15653), `${expected}`, text);
    answers.add(expected);
  }
  assert.equal(generalReads, readsBefore);
  assert.ok(answers.size > 10, [...answers].join());
});

test("the short cut for judge input agrees with the general path, on good text and bad", () => {
  const outcome = (text, problem) => {
    try {
      return answer(text, problem);
    } catch (error) {
      return error.code;
    }
  };
  const paths = { short: 0, general: 0 };
  for (const code of [ELEVEN, NINETY_FIVE, TRAP]) {
    const text = judgeInput(parse(code).rows);
    for (let at = 0; at < text.length; at++) {
      for (const [typed, problem] of [
        [".", 13460],
        ["#", 15653],
        ["O", 13459],
        ["R", 13460],
        ["é", 13460],
      ]) {
        const changed = text.slice(0, at) + typed + text.slice(at + 1);
        const before = generalReads;
        const direct = outcome(changed, problem);
        const isShort = generalReads === before;
        paths[isShort ? "short" : "general"]++;
        // The leading blank line is enough to keep a text off the short cut.
        assert.equal(direct, outcome(`\n${changed}`, problem), changed);
        assert.equal(generalReads, before + (isShort ? 1 : 2));
      }
    }
  }
  assert.ok(paths.short > 200 && paths.general > 200, JSON.stringify(paths));
});

test("a wrong argument is named", () => {
  assert.throws(() => solve(SMALL, { maxstates: 1 }), /Unknown option "maxstates"/);
  assert.throws(() => solve(SMALL, { limit: -1 }), /limit must be/);
  assert.throws(() => solve(SMALL, 10), /options must be/);
  assert.throws(() => tilt(SMALL, "left"), /direction must be/);
  assert.throws(() => answer(SMALL, 1), /problem must be/);
  assert.throws(() => solve(null), /board must be/);
  assert.throws(() => parse(3), /text must be/);
});

test("solveAsync reports progress and can be cancelled", async () => {
  const cancel = new AbortController();
  const onProgress = ({ states }) => states > 20000 && cancel.abort();
  await assert.rejects(solveAsync(unsolvableBoard(40, 40), { signal: cancel.signal, onProgress }), {
    name: "AbortError",
  });
});

test("a search with no end gives up, and is never a false -1", () => {
  assert.throws(() => answer(unsolvableBoard(40, 40), 15653), { code: "gave-up" });
  assert.equal(answer(SMALL), "2");
});
