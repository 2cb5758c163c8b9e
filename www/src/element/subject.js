// What the attributes ask a player to show, read and checked. That takes no search and no painting.

import * as m from "#messages";
import { defaultProblem, problems } from "../engine/problems.js";
import { readBoard, readMoves } from "../engine/text.js";
import { speaker } from "../i18n/index.js";
import { annotationIn, ROUTES } from "../shared/attributes.js";
import { MODES, VIEW_ATTRIBUTES } from "../shared/views.js";
import { attributeError, boardText, choice, readPlayback } from "./settings.js";

/** A change to any of these makes a new view, which starts from its beginning. */
export const SUBJECT = ["board", "mode", "moves", "order", ...VIEW_ATTRIBUTES];

/**
 * Throws if an attribute is wrong. `key` is the same for as long as the subject is.
 * @param {Element} host
 * @param {string} viewName
 * @param {import("./view.js").View | undefined} view absent if this script lacks it
 * @param {string} lang
 * @param {typeof import("./annotations.js").readAnnotations} [readAnnotations] likewise
 */
export function readSubject(host, viewName, view, lang, readAnnotations) {
  const t = speaker(lang);
  const lacking = (/** @type {string} */ name) => attributeError(t(m.errorNeedsFull, { name }));
  choice(host, "mode", MODES, t);
  if (!view) throw lacking(MODES.includes(viewName) ? `mode="${viewName}"` : viewName);
  const annotation = annotationIn((name) => host.getAttribute(name));
  if (annotation && !readAnnotations) throw lacking(annotation);
  const given = boardText(host);
  const board = readBoard(given.trim() ? given : (view.defaultBoard?.(host, t, lang) ?? ""), lang);
  choice(host, "controls", ["all", "none"], t);
  choice(host, "route", ROUTES, t);
  readPlayback(host, t);
  return {
    view,
    board,
    annotations: readAnnotations?.(host, board, t),
    moves: movesOf(host.getAttribute("moves") ?? "", lang),
    problem: choice(host, "problem", [...new Set([defaultProblem(), ...problems()])], t),
    key: [board, ...SUBJECT.slice(1).map((name) => host.getAttribute(name))].join(),
  };
}

/** @type {(text: string, lang: string) => string} */
function movesOf(text, lang) {
  try {
    return readMoves(text, lang);
  } catch (error) {
    throw attributeError(/** @type {Error} */ (error).message, "moves");
  }
}
