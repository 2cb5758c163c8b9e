// From an address, and the history entry that goes with it, to the page's state.

import * as m from "#messages";
import { MODES } from "#options";
import { mistakes } from "../../engine/catalogue.js";
import { judgeInput, TextDocument } from "../../engine/document.js";
import { checkOptions } from "../../engine/figures.js";
import { defaultProblem } from "../../engine/problems.js";
import { LINKED, readSwitch } from "../../shared/attributes.js";
import { noWork, visit } from "../actions.js";
import { PRESETS } from "../examples/presets.js";
import { ONE_TILT } from "../judge/rungs.js";
import { playbackOf, readParameters } from "../parameters.js";
import { outputKey, state } from "../state.js";
import { toast } from "../toast.js";
import { t } from "../ui.js";

/** The options that hold for every board and mode. */
const LOOK = ["order", "answer", "route", "coordinates", "skin", "axes", "bare"];

/**
 * What a history entry holds. Those of the first release have only the first five.
 * @typedef {{ board: string, text: string, index: number, lang: string, theme: string }
 *   & Partial<Pick<import("../state.js").State, "isExample" | "corrections" | "outputs" | "work" | "shelf" | "difficulty" | "isOneTilt" | "ownProblem" | "leftSolving">> & { id?: number }} Saved
 */

export function readAddress() {
  const given = readParameters();
  /** @type {<T>(name: string, choices: T[]) => T} */
  const choice = (name, choices) => {
    const value = given.get(name);
    const chosen = choices.find((option) => `${option}` === value);
    if (value && !chosen) toast(t(m.linkIgnored, { name, value }));
    return chosen ?? choices[0];
  };
  /** @param {string} name of an option. The player checks those that need the full script. */
  const checked = (name) => {
    const value = given.get(name) ?? "";
    try {
      if (value) checkOptions({ lang: state.lang, [name]: value });
      return value;
    } catch (error) {
      toast(`${t(m.linkIgnored, { name, value })} ${/** @type {Error} */ (error).message}`);
      return "";
    }
  };
  const problem = Number(checked("problem") || defaultProblem());
  const mode = given.get("mistake")
    ? "mistakes"
    : choice("mode", [...MODES, "draw", "mistakes", "judge", "write"]);

  const linked = given.get("board") ?? "";
  /** @type {Saved | undefined} */
  const saved = history.state?.board === linked ? history.state : undefined;
  const mistake = mistakes(problem, "").find(({ id }) => id === given.get("mistake"));
  const example = mistake?.board ?? PRESETS[0].board;

  // A mistake's order is a part of that mistake.
  const looks = LOOK.filter((name) => name !== "order" || !given.get("mistake"));
  const look = {
    ...Object.fromEntries(LOOK.map((name) => [name, ""])),
    ...Object.fromEntries(looks.map((name) => [name, checked(name)])),
    coordinates: readSwitch(given.get("coordinates") ?? (given.get("axes") || null)),
    bare: readSwitch(given.get("bare")),
  };
  const elsewhere = ["board", "problem", "mode", "speed", ...looks];
  const own = LINKED.filter((name) => given.has(name) && !elsewhere.includes(name));
  const attributes = Object.fromEntries(own.map((name) => [name, `${given.get(name)}`]));
  /** @param {string} board */
  const workOn = (board) =>
    saved?.work ?? { ...noWork(board), [mode === "play" ? "game" : "view"]: attributes };

  visit({
    doc: new TextDocument(saved?.text ?? textOf(linked || example)),
    index: saved?.index ?? 0,
    isExample: saved ? Boolean(saved.isExample) : !linked || /^me\d-\S+$/.test(linked),
    corrections: saved?.corrections ?? {},
    outputs: saved ? (saved.outputs ?? outputsOnShelf(saved, problem)) : (state.outputs ?? {}),
    shelf: saved?.shelf ?? [],
    playback: playbackOf(given),
    look,
    // Only the judge's address names a rung, so the other modes leave it as it was.
    isOneTilt:
      mode === "judge"
        ? choice("rung", ["", ONE_TILT]) === ONE_TILT
        : Boolean(saved?.isOneTilt ?? state.isOneTilt),
    linkedReport: given.get("report") ?? "",
    problem,
    ownProblem: saved?.ownProblem,
    leftSolving: saved?.leftSolving,
    mode,
    workOn,
  });
}

/**
 * Entries that have no `outputs` hold each with the work on its board.
 * @type {(saved: Saved, problem: number) => Record<string, string>}
 */
function outputsOnShelf({ work, shelf = [] }, problem) {
  /** @type {{ board: string, printed?: string }[]} */
  const all = work ? [...shelf, work] : shelf;
  return Object.fromEntries(all.map(({ board, printed = "" }) => [outputKey({ problem, board }), printed]));
}

/**
 * A code is for links. People would sooner see the board as the judge gives it.
 * @param {string} linked
 */
function textOf(linked) {
  try {
    return judgeInput(linked);
  } catch {
    return linked.replace(/\r\n?/g, "\n");
  }
}
