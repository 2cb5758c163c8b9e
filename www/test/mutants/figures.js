// How good the judge's boards and its causes are. Run as a script, it prints rows of the benchmark's table.

import { pathToFileURL } from "node:url";
import { textbookPair } from "../../bench/baselines.js";
import { examine, furtherBoards, inPairs } from "./experiment.js";
import { LISTED } from "./listed.js";
import { mutants } from "./mutate.js";

/** Each figure is those that count, out of those that could, with the least share that will do. */
export async function measure({ wrongPrograms, boards, log = () => {} }) {
  const further = furtherBoards(boards);
  const work = async (item) => {
    const result = await examine(item, further);
    log({ ...item, ...result });
    return result;
  };
  // An edit that breaks the syntax says nothing about the boards.
  const isWrong = (it) => it.isWrong && it.report.verdict !== "compile-error";
  const isEnough = (results) => results.filter(isWrong).length >= wrongPrograms;
  const wrong = (await inPairs(mutants(1), work, isEnough)).filter(isWrong);
  const listed = await inPairs(LISTED, work);
  const inTilt = wrong.filter(({ isInTilt, isCaught }) => isInTilt && isCaught);
  const named = [...wrong, ...listed].filter(({ report }) => report.causes.length > 0);

  const figure = (title, target, all, counts) => ({
    title,
    target,
    of: all.length,
    misses: all.filter((it) => !counts(it)),
  });
  // With no win, what counts is the tilts that the program claims.
  const tilts = ({ report: { counterexample } }) =>
    Math.max(textbookPair(counterexample.input, Infinity), 0) ||
    Math.max(Number.parseInt(counterexample.printed, 10) || 0, 0);
  return [
    figure("wrong programs caught by the judge's boards", 0.99, wrong, ({ isCaught }) => isCaught),
    figure("named causes that predict every further board", 1, named, ({ isMisnamed }) => !isMisnamed),
    figure(
      "programs with a listed mistake that get exactly that cause",
      0.95,
      listed,
      (it) => `${it.report.causes}` === it.mistake,
    ),
    figure(
      "bugs in the tilt whose counterexample takes 3 tilts or fewer",
      0.9,
      inTilt,
      (it) => tilts(it) <= 3,
    ),
  ];
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const [wrongPrograms = 150, boards = 20_000] = process.argv.slice(2).map(Number);
  const log = ({ edit, report }) =>
    console.error(
      edit,
      "→",
      report.verdict,
      `${report.causes}`,
      `${report.findings.map(({ code }) => code)}`,
    );
  const figures = await measure({ wrongPrograms, boards, log });
  for (const { title, target, of, misses } of figures) {
    const share = 1 - misses.length / of;
    console.log(
      `| ${title} | ${of - misses.length} of ${of} | ${target * 100}% | ${share >= target ? "yes" : "**no**"} |`,
    );
    for (const { edit } of misses) console.error("  missed:", edit);
  }
}
