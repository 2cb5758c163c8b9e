// The right answer for each board in the text, and how the stated one stands to it.

import { mark } from "../../engine/lessons.js";
import { expectedOutput } from "../../engine/solver.js";
import { readMoves } from "../../engine/text.js";
import { state } from "../state.js";

/** @import { Entry, Mark } from "../../engine/types.js" */
/**
 * @typedef {object} Judged
 * @property {Entry} entry
 * @property {string} key under which a correction is kept; it outlasts changes to other boards
 * @property {string} [expected] absent for an error, or if the search gave up
 * @property {{ answer: string, mark: Mark }} [marked] the last answer that was marked
 */

/**
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<Judged>}
 */
export async function* judgeAll(signal) {
  const { doc, problem, lang } = state;
  /** @type {Map<string, number>} */
  const repeats = new Map();
  for (let index = 0; index < doc.count && !signal.aborted; index++) {
    const entry = doc.entry(index, lang);
    if ("error" in entry) {
      yield { entry, key: "" };
      continue;
    }
    repeats.set(entry.code, (repeats.get(entry.code) ?? 0) + 1);
    const expected = await expectedOutput({ board: entry.code, problem, signal });
    yield { entry, key: `${entry.code} ${repeats.get(entry.code)}`, expected };
  }
}

/**
 * An output as someone typed it, with a slash or a space for its line break.
 * @param {string} typed
 */
export const asOutput = (typed) => typed.normalize("NFKC").replace(/[−–]/g, "-").replace(/[/,]/g, " ").trim();

/**
 * What the user typed for a board, or else what the text states.
 * @param {Judged} judged
 */
export function answerOf({ entry, key }) {
  const stated = "stated" in entry && entry.stated;
  return state.corrections[key] ?? (stated ? `${stated.count} ${stated.moves}`.trim() : "");
}

/**
 * Unlike a program, a person may write the moves after the count in any form.
 * @param {string} answer
 */
function withLetters(answer) {
  try {
    return answer.replace(/^(-?\d+)\s*(\D+)$/, (_, count, moves) => `${count} ${readMoves(moves, "")}`);
  } catch {
    return answer;
  }
}

/** @param {Judged} judged */
export function markOf(judged) {
  const { entry, expected } = judged;
  const answer = withLetters(asOutput(answerOf(judged)));
  // A lone minus sign is on its way to being -1.
  if (!("code" in entry) || !expected || !/\d/.test(answer)) return undefined;
  if (judged.marked?.answer !== answer)
    judged.marked = { answer, mark: mark(entry.code, state.problem, expected, answer) };
  return judged.marked.mark;
}

/** @param {Mark | undefined} mark */
export const isDisputed = (mark) => mark !== undefined && mark !== "right" && mark !== "only-count-right";
