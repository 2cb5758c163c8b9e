// The post that most authors write about their solution, with its figures made and its words left to them.

import * as m from "#messages";
import { judgeInput } from "../../engine/document.js";
import { fenced } from "../../markdown/fences.js";
import { readFrontMatter, withSetting } from "../../markdown/front-matter.js";
import { writeBlock } from "../block.js";
import { debugRun, firstTiltOf } from "../judge/debugging.js";
import { state } from "../state.js";
import { t } from "../ui.js";

/** @import { Submission } from "../../engine/tools/session.js" */
/** @typedef {{ recording?: string, isRecursive: boolean, order: string, axes: string }} Sample A stretch of a run, and what it shows of its program. */

/** Small enough for its whole search to be drawn, with a tilt that loses and a collision on the way. */
const BOARD = "me1-6x7-5-1w3-5-ORB2";

/** @type {(submission: Submission, signal: AbortSignal) => Promise<Sample | undefined>} */
export async function firstTilts(submission, signal) {
  const runs = (await debugRun(submission, judgeInput(BOARD), signal))?.runs;
  const [story] = runs?.stories("") ?? [];
  if (!runs || !story) return undefined;
  const tilt = firstTiltOf(runs, story.run);
  const variables = runs.outline(story.run).changing;
  const recording = tilt && runs.excerpt(story.run, { ...tilt, variables, notes: {} }, state.lang);
  return { recording, ...runs.style() };
}

/** @type {(submission: Submission, sample: Sample | undefined) => string} */
export function outline({ source, language }, sample) {
  const { recording, isRecursive, order, axes } = sample ?? {};
  const problem = `${state.problem}`;
  /** @param {Record<string, string | undefined>} figure */
  const block = (figure) => fenced(writeBlock({ problem, ...figure }));
  const search = isRecursive ? { mode: "search", strategy: "dfs" } : { mode: "graph" };
  const parts = [
    `## ${t(m.outlineProblem)}`,
    block({ board: BOARD }),
    `## ${t(m.outlineTilt)}`,
    block({ board: "me1-3x7-1RB2", mode: "tilt", method: "step-back", direction: "R", layout: "sheet" }),
    `## ${t(m.outlineBothDrop)}`,
    block({ board: "me1-3x7-1O1RB", mode: "cells", direction: "L", layout: "sheet" }),
    `## ${t(m.outlineSearch)}`,
    block({ board: BOARD, ...search, order, axes }),
    `## ${t(m.outlineCode)}`,
    fenced(source, language),
    ...(recording ? [`## ${t(m.outlineRun)}`, block({ recording })] : []),
  ];
  // Where the last post was to go, this one most likely goes too.
  const platform = readFrontMatter(state.post?.text ?? "").platform?.value ?? "";
  const settings = { title: t(m.outlineTitle, { problem }), platform, lang: state.lang };
  return Object.entries(settings).reduce(
    (text, [name, value]) => withSetting(text, name, value),
    `${parts.join("\n\n")}\n`,
  );
}
