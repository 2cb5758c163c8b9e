// What the attributes ask a player to show, read and checked. That takes no search and no painting.

import * as m from "#messages";
import { MODES } from "#options";
import { checkOptions, drawMoves } from "../engine/figures.js";
import { defaultProblem } from "../engine/problems.js";
import { readBoard, readMoves } from "../engine/text.js";
import { speaker } from "../i18n/index.js";
import { needingFullScript, VIEW_ATTRIBUTES } from "../shared/attributes.js";
import { presenterOf } from "../shared/views.js";
import { attributeError, boardText, readOptions } from "./settings.js";

/** A change to any of these, or to the board, makes a new view that starts from its beginning. */
const SUBJECT = ["mode", "moves", "order", "layout", ...VIEW_ATTRIBUTES];
/** @type {Record<string, string | undefined>} The attribute that calls for a presenter, if it isn't the mode. */
const CAUSES = { picture: "layout", several: "boards", question: "question", editable: "editable" };

/**
 * Throws if an attribute is wrong. `key` is the same for as long as the subject is.
 * @param {Element} host
 * @param {string} viewName
 * @param {import("./view.js").View | undefined} view absent if this script lacks it
 * @param {string} lang
 * @param {import("./settings.js").Engine} [fullEngine] absent if this script lacks it, or if it isn't needed
 */
export function readSubject(host, viewName, view, lang, fullEngine) {
  const engine = fullEngine ?? { checkOptions, drawMoves };
  const { options } = readOptions(host, engine, lang);
  const lacking = (/** @type {string} */ name) => attributeError(speaker(lang)(m.errorNeedsFull, { name }));
  const cause = CAUSES[presenterOf((name) => host.getAttribute(name))];
  if (!view) throw lacking(cause ?? (MODES.includes(viewName) ? `mode="${viewName}"` : viewName));
  const needed = needingFullScript((name) => options[name], viewName);
  if (needed && !fullEngine) throw lacking(needed);

  const given = boardText(host);
  const codes = host.getAttribute("boards")?.match(/\S+/g);
  const boards = codes ?? [readBoard(given.trim() ? given : (view.defaultBoard?.(options) ?? ""), lang)];
  for (const code of boards) engine.checkOptions(options, code);
  return {
    view,
    board: boards[0],
    boards,
    engine,
    options,
    moves: readMoves(options.moves ?? "", lang),
    problem: Number(options.problem ?? defaultProblem()),
    key: [boards, ...SUBJECT.map((name) => host.getAttribute(name))].join(),
  };
}
