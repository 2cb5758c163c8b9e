// From an image's public options to what the engine is asked for. Only their types are checked here.

import { IMAGE_OPTIONS } from "#options";
import { checkOptions, checkStarted, oneOf, string } from "../api/arguments.js";
import { encode } from "../api/solving.js";
import { mistakes } from "../engine/catalogue.js";
import * as figures from "../engine/figures.js";
import { listing } from "../engine/lessons.js";
import { defaultProblem } from "../engine/problems.js";

/** @import { Rule } from "../api/arguments.js" */
/** @import { BoardInput, ImageOptions } from "../api/types.js" */

/** @type {Record<string, Rule & { write?: (value: any) => string | string[] }>} By the table's kinds. */
const KINDS = {
  choice: { wanted: "a string", accepts: (value) => ["string", "number"].includes(typeof value) },
  switch: oneOf([true, false]),
  number: { wanted: "a number", accepts: (value) => typeof value === "number" },
  numbers: { wanted: "a list of steps, such as [0, 2, 3]", accepts: Array.isArray },
  text: string,
  marks: { wanted: "a list, such as [{ ring: [1, 2] }]", accepts: Array.isArray, write: JSON.stringify },
  captions: {
    wanted: 'sentences by step, such as { 2: "text" }',
    accepts: (value) => Object(value) === value && Object.values(Object(value)).every(string.accepts),
    write: (captions) => Object.entries(captions).map(([step, text]) => `${step}=${text}`),
  },
};

const RULES = Object.fromEntries(
  Object.entries(IMAGE_OPTIONS).map(([name, { kind }]) => [name, KINDS[kind]]),
);

/** @param {ImageOptions} options */
function asTexts(options) {
  /** @type {figures.OptionTexts} The language comes first, since errors are in it. */
  const texts = { lang: undefined };
  for (const [name, value] of Object.entries(options)) {
    // No moves at all are moves of one's own, unlike the optimal ones.
    const isGiven = value !== undefined && (value !== "" || name === "moves");
    if (isGiven && name in RULES) texts[name] = (RULES[name].write ?? String)(value);
  }
  return texts;
}

/** @type {(board: BoardInput, options: ImageOptions) => string} A recording and a mistake have their own. */
function boardCode(board, { recording, mistake, lang = "" }) {
  if (recording !== undefined) return listing(recording, lang).board;
  const own = mistakes(defaultProblem(), "").find(({ id }) => id === mistake)?.board;
  return encode(board === "" && own ? own : board);
}

/**
 * @param {import("../shared/images.js").Format} format
 * @param {BoardInput} board
 * @param {ImageOptions} options
 * @param {Record<string, Rule>} [moreRules]
 * @returns {import("../engine/images.js").ImageRequest}
 */
export function imageRequest(format, board, options, moreRules) {
  checkStarted();
  checkOptions(options, { ...RULES, ...moreRules });
  const texts = asTexts(options);
  figures.checkOptions(texts);
  // A PNG can't move.
  if (format === "png") checkOptions({ layout: options.layout }, { layout: oneOf(["sheet", "still"]) });
  return { boards: [boardCode(board, options)], options: texts };
}
