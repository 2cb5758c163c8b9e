// Everything that can change the page's state.

import * as m from "#messages";
import { judgeInput, TextDocument } from "../engine/document.js";
import { loadDraft, migrateDraft, saveDraft } from "./draft.js";
import { detectLanguage, languageAfterEdit } from "./judge/detect.js";
import { ONE_TILT, rungOf } from "./judge/rungs.js";
import { commit, outputKey, state } from "./state.js";
import { toast } from "./toast.js";
import { t } from "./ui.js";
import { remember, storedHistory, storeHistory, travel } from "./undo.js";

/** @import { Attributes, Trigger, State, Work } from "./state.js" */

/** @type {(board: string) => Work} */
export const noWork = (board) => ({ board, view: {}, game: {} });

/** @type {(of?: Pick<State, "doc" | "index" | "isExample" | "corrections" | "mode" | "work" | "problem" | "ownProblem">) => import("./undo.js").Snapshot} */
function snapshot({ doc, index, isExample, corrections, mode, work, problem, ownProblem } = state) {
  const puzzleProblem = ownProblem && problem;
  return { text: doc.text, index, isExample, corrections, mode, view: work.view, puzzleProblem };
}

/**
 * The part of the state for a text under the user's own problem, or for a puzzle that needs another.
 * @param {number} [puzzleProblem]
 */
function under(puzzleProblem, mode = state.mode) {
  const own = state.ownProblem ?? state.problem;
  const problem = puzzleProblem ?? own;
  return { problem, ownProblem: problem === own ? undefined : own, ...draftFor({ ...state, mode, problem }) };
}

/**
 * A toast's way back to the present text, whatever is done before it is pressed.
 * @param {m.Message} label
 */
export function wayBack(label) {
  const here = snapshot();
  return { label, run: () => changeText(restored(here), "adjustment") };
}

export const keepUndoHistory = () => storeHistory(state.undoHistory, snapshot());

const SHELF_SIZE = 30;

/**
 * The part of the state that follows from choosing a board.
 * @type {(doc: TextDocument, wanted: number, lang?: string) => Pick<State, "doc" | "index" | "chosen" | "board">}
 */
function choiceOf(doc, wanted, lang = state.lang) {
  const index = Math.min(wanted, doc.count - 1);
  const chosen = doc.entry(index, lang);
  return { doc, index, chosen, board: "code" in chosen ? chosen.code : "" };
}

/**
 * The same, with the work that goes with that board.
 * @type {(doc: TextDocument, wanted: number) => ReturnType<typeof choiceOf> & Pick<State, "work" | "shelf">}
 */
function choosing(doc, wanted) {
  const [choice, { work, shelf }] = [choiceOf(doc, wanted), state];
  if (!choice.board || choice.board === work.board) return { ...choice, work, shelf };
  // How to look at a board still holds for the next one. Where the user stood in it doesn't.
  const { moves, step, marks, heading, ...view } = work.view;
  const resumed = shelf.find(({ board }) => board === choice.board) ?? noWork(choice.board);
  const isWorthKeeping = work.game.moves || work.game.sequence;
  const kept = [...shelf.filter((other) => other !== resumed), ...(isWorthKeeping ? [work] : [])];
  return { ...choice, work: { ...resumed, view }, shelf: kept.slice(-SHELF_SIZE) };
}

/**
 * Puts another text in the box, in a way that can be undone.
 * @type {(patch: Partial<State> & { doc: TextDocument }, trigger: Trigger, gesture?: unknown) => void}
 */
function changeText(patch, trigger, gesture) {
  const isSame = patch.doc.text === state.doc.text;
  const undoHistory = isSame ? state.undoHistory : remember(state.undoHistory, snapshot(), gesture);
  commit({ isExample: false, undoHistory, ...patch }, trigger);
}

/** @type {typeof changeText} The same, for a text that the user didn't put there. It says so if theirs goes. */
function replaceText(patch, trigger) {
  const isLoss = !state.isExample && state.doc.text.trim() !== "" && patch.doc.text !== state.doc.text;
  const action = wayBack(m.undo);
  changeText(patch, trigger);
  toast(isLoss ? t(m.pageReplaced) : "", action);
}

/** @type {(patch: Partial<Work>, trigger: Trigger) => void} */
const changeWork = (patch, trigger) => commit({ work: { ...state.work, ...patch } }, trigger);
const attributesInUse = () => (state.mode === "play" ? "game" : "view");

/**
 * The part of the state that follows from a rung.
 * @param {Pick<State, "problem" | "isOneTilt" | "mode">} place
 */
function draftFor(place) {
  if (place.mode === "judge") migrateDraft(rungOf(place));
  const { draft, saving } = loadDraft(rungOf(place));
  return { draft, saving };
}

/**
 * Goes to what an address and its history entry hold.
 * @param {Pick<State, "doc" | "index" | "isExample" | "corrections" | "outputs" | "shelf" | "problem" | "ownProblem" | "leftSolving" | "isOneTilt" | "mode" | "playback" | "look" | "linkedReport"> & { workOn: (board: string) => Work }} visit
 */
export function visit({ doc, index, workOn, ...rest }) {
  const choice = choiceOf(doc, index);
  const patch = { ...rest, ...choice, ...draftFor(rest), work: workOn(choice.board) };
  if (state.doc) changeText(patch, "history");
  else commit({ ...patch, undoHistory: storedHistory(snapshot(patch)) }, "history");
}

/** @type {(text: string, caret: number, gesture: unknown) => void} */
export function typeText(text, caret, gesture) {
  const doc = new TextDocument(text);
  const choice = choosing(doc, doc.indexAt(caret));
  // An answer that is edited in the text takes over from one that was typed into the list.
  const [before, after] = [state.chosen, choice.chosen].map(
    (entry) => "code" in entry && entry.stated?.quote,
  );
  const isRestated = choice.board === state.board && before !== after;
  const kept = Object.entries(state.corrections).filter(([key]) => !key.startsWith(`${choice.board} `));
  changeText({ ...choice, ...(isRestated && { corrections: Object.fromEntries(kept) }) }, "typing", gesture);
}

/**
 * Takes a text in which the stretch from `start` to `end` is new. A board in it replaces an
 * untouched example, and is otherwise chosen.
 * @type {(text: string, start: number, end: number) => void}
 */
export function pasteText(text, start, end) {
  const [before, pasted, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const alone = new TextDocument(pasted);
  // A row or two is an edit, and not a board.
  const isBoard =
    "code" in alone.entry(0, state.lang) || alone.count > 1 || alone.source(0).split("\n").length > 2;
  if (pasted === text || (isBoard && state.isExample)) return changeText(opening(alone), "paste");
  alone.free();

  const touched = isBoard && state.doc.text === before + after ? state.doc.boardAround(start) : undefined;
  if (!touched) return insertText(before, pasted, after);
  if (touched.start === start) return insertText(before, `${pasted.trimEnd()}\n\n`, after);
  insertText(`${state.doc.text.trimEnd()}\n\n`, pasted, "");
  if (after.trim()) toast(t(m.pagePastedBelow));
}

/** @type {(before: string, pasted: string, after: string) => void} */
function insertText(before, pasted, after) {
  const doc = new TextDocument(before + pasted + after);
  const last = doc.indexAt(Math.max(before.length + pasted.length - 1, 0));
  const index = Math.min(doc.indexAfter(before.length) ?? last, last);
  changeText({ ...choosing(doc, index), ...under() }, "paste");
}

/** @param {string} text */
export const openFile = (text) => replaceText(opening(new TextDocument(text)), "paste");

/**
 * Answers that were typed for the last text don't hold for another.
 * @param {TextDocument} doc
 */
const opening = (doc) => ({ ...choosing(doc, 0), ...under(), corrections: {} });

/** @type {(board: string, how?: { mode?: string, view?: Attributes, problem?: number }) => void} */
export function openExample(
  board,
  {
    mode = state.mode,
    problem,
    view = { strategy: state.work.view.strategy ?? "", visited: state.work.view.visited ?? "" },
  } = {},
) {
  const choice = choosing(new TextDocument(judgeInput(board)), 0);
  const place = { mode, ...under(problem, mode) };
  replaceText(
    { ...choice, ...place, work: { ...choice.work, view }, corrections: {}, isExample: true },
    "choice",
  );
}

/** The least that a board must have, in three corners. */
export const openBlankBoard = () => openExample("me1-7x7-R3B-5-5-5-O4", { mode: "draw" });

/**
 * Changes the chosen board's own lines. Throws a `BoardError` if `rows` aren't a board.
 * @param {string[]} rows
 * @param {unknown} [stroke] edits that share one are undone together
 */
export function editBoard(rows, stroke) {
  const { doc, index } = state.doc.withBoard(state.index, rows, state.lang);
  changeText(choosing(doc, index), stroke ? "drawing" : "choice", stroke);
}

/** @param {number} index */
export const chooseBoard = (index) => commit(choosing(state.doc, index), "choice");

/** @param {"undos" | "redos"} from */
function travelFrom(from) {
  const step = travel(state.undoHistory, snapshot(), from);
  if (step) commit({ ...restored(step.to), undoHistory: step.history }, "adjustment");
}

/** @param {import("./undo.js").Snapshot} snapshot */
function restored({ text, index, isExample, corrections, mode, view, puzzleProblem }) {
  const choice = choosing(new TextDocument(text), index);
  // The mode stays as it is, and a view belongs to its mode.
  const work = { ...choice.work, view: mode === state.mode ? view : {} };
  return { ...choice, ...under(puzzleProblem), work, isExample, corrections };
}
export const undo = () => travelFrom("undos");
export const redo = () => travelFrom("redos");

/** @type {(mode: string, view?: Attributes) => void} */
export function chooseMode(mode, view = {}) {
  if (mode === state.mode) return;
  if (mode === "draw" && state.doc.text.trim() === "") return openBlankBoard();
  const leftSolving = isSolving() ? { mode: state.mode, work: state.work } : state.leftSolving;
  const work = { ...state.work, view };
  commit({ mode, leftSolving, ...draftFor({ ...state, mode }), work }, "choice");
}

export const isSolving = () => !["judge", "write", "mistakes", "code"].includes(state.mode);

export function goToSolve() {
  if (isSolving()) return;
  const { mode = "watch", work } = state.leftSolving ?? {};
  // A view of another board would be at the wrong step.
  chooseMode(mode, work?.board === state.board ? work.view : {});
}

/** @param {Attributes} changes */
export function chooseLook(changes) {
  // In another order, a search or a mistake has other steps.
  const isRestarted = "order" in changes && ["search", "graph", "mistakes"].includes(state.mode);
  const view = { ...state.work.view, ...(isRestarted && { order: "", step: "" }) };
  commit({ look: { ...state.look, ...changes }, work: { ...state.work, view } }, "adjustment");
}

/** @param {Partial<Pick<State, "problem" | "isOneTilt">>} task */
function chooseTask(task) {
  // Another problem has other variants of a mistake.
  const { variant, ...view } = state.work.view;
  const work = variant ? { ...state.work, view } : state.work;
  const ownProblem = task.problem ? undefined : state.ownProblem;
  commit(
    {
      ...task,
      ...draftFor({ ...state, ...task }),
      ownProblem,
      work,
      manualRun: undefined,
      stepping: undefined,
    },
    "choice",
  );
}

/** @param {number} problem */
export const chooseProblem = (problem) => chooseTask({ problem, isOneTilt: false });

/** @param {string} rung */
export const chooseRung = (rung) =>
  rung === ONE_TILT ? chooseTask({ isOneTilt: true }) : chooseProblem(Number(rung));

/** @param {Attributes} view */
export const showView = (view) => changeWork({ view }, "choice");

export const rewind = () => changeWork({ view: { ...state.work.view, step: "" } }, "adjustment");

/** @param {Attributes} changes what the reader has done in the player */
export function followPlayer({ speed, answer = "", ...changes }) {
  if (answer !== state.look.answer) commit({ look: { ...state.look, answer } }, "player");
  if (speed && speed !== state.playback.speed) commit({ playback: { ...state.playback, speed } }, "player");
  const key = attributesInUse();
  const isNews = Object.entries(changes).some(([name, value]) => value !== (state.work[key][name] ?? ""));
  if (isNews) changeWork({ [key]: { ...state.work[key], ...changes } }, "player");
}

/** @param {string} name of an attribute from a link, which the player has refused */
export function dropAttribute(name) {
  const without = (/** @type {Attributes} */ all) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => key !== name));
  const key = attributesInUse();
  commit(
    {
      playback: without(state.playback),
      look: { ...state.look, ...(name in state.look && { [name]: "" }) },
      work: { ...state.work, [key]: without(state.work[key]) },
    },
    "adjustment",
  );
}

/** @param {string} printed */
export const typePrinted = (printed) =>
  commit({ outputs: { ...state.outputs, [outputKey(state)]: printed } }, "adjustment");

/** For when the program has changed since they were typed. */
export const forgetOtherOutputs = () =>
  commit({ outputs: { [outputKey(state)]: state.outputs[outputKey(state)] ?? "" } }, "adjustment");

/** @type {(key: string, answer: string | null | undefined) => void} With no answer, the text's own counts again. */
export function correctAnswer(key, answer) {
  const { [key]: _, ...others } = state.corrections;
  const undoHistory = remember(state.undoHistory, snapshot(), key);
  commit(
    { corrections: answer === undefined ? others : { ...others, [key]: answer }, undoHistory },
    "adjustment",
  );
}

/** @type {(draft: State["draft"], trigger: Trigger, options?: { overwrites: boolean }) => void} */
const changeDraft = (draft, trigger, options) =>
  commit(
    {
      draft,
      saving: saveDraft(rungOf(state), draft, options),
      manualRun: undefined,
      stepping: state.stepping && {
        ...state.stepping,
        isDetached: draft.source !== state.stepping.debugging.source,
      },
    },
    trigger,
  );

/** @param {string} source */
export function typeDraft(source) {
  if (source !== state.draft.source)
    changeDraft({ source, ...languageAfterEdit(state.draft, source) }, "typing");
}

/** @type {(source: string, known?: State["draft"]["language"]) => void} */
export function replaceDraft(source, known) {
  const language = known ?? detectLanguage(source) ?? state.draft.language;
  changeDraft({ source, language, isChosen: Boolean(known) }, "adjustment");
}

/** @param {State["draft"]["language"]} language */
export const chooseDraftLanguage = (language) =>
  changeDraft({ ...state.draft, language, isChosen: true }, "adjustment");

/** @param {State["draft"]} draft the one to keep, when two tabs have each had their own */
export const settleDraft = (draft) => changeDraft(draft, "adjustment", { overwrites: true });

/** @param {State["judging"]} judging A run of the user's own takes the place of a report from a link. */
export const showJudging = (judging) =>
  commit({ judging, ...(judging?.submission && { linkedReport: "" }) }, "adjustment");

/** @param {State["grading"]} grading */
export const showGrading = (grading) => commit({ grading }, "adjustment");

/** @param {State["post"]} post */
export const showPost = (post) => commit({ post }, "notice");

/** @param {State["sharing"]} sharing */
export const showSharing = (sharing) => commit({ sharing }, "notice");

/** @param {State["manualRun"]} manualRun */
export const showManualRun = (manualRun) => commit({ manualRun }, "adjustment");

/** @param {State["stepping"]} stepping */
export const showStepping = (stepping) => commit({ stepping }, "adjustment");

/** @param {Partial<Pick<State, "lang" | "theme" | "difficulty">>} preferences */
export function prefer(preferences) {
  // The parser's messages are in the old language.
  const reworded = state.doc && preferences.lang ? choiceOf(state.doc, state.index, preferences.lang) : {};
  commit({ ...preferences, ...reworded }, "adjustment");
}
