// From an image's public options to what the engine is asked for.

import * as m from "#messages";
import { checkOptions, checkStarted, integer, oneOf, string } from "../api/arguments.js";
import { encode } from "../api/solving.js";
import { directionOrders, mistakes, strategies } from "../engine/catalogue.js";
import { listing } from "../engine/lessons.js";
import { defaultProblem, problems } from "../engine/problems.js";
import { speaker } from "../i18n/index.js";
import { ROUTES, SKINS } from "../shared/attributes.js";
import { DURATIONS, layoutsOf, SIZES } from "../shared/images.js";
import { readMarks } from "../shared/marks.js";
import { MODES } from "../shared/views.js";

/** @import { Rule } from "../api/arguments.js" */
/** @import { BoardInput, ImageOptions } from "../api/types.js" */
/** @import { Format } from "../shared/images.js" */

/** @type {(format: Format) => Record<string, Rule>} */
const rules = (format) => ({
  moves: {
    wanted: "the letters L, R, U and D",
    accepts: (value) => typeof value === "string" && /^[LRUD]*$/.test(value),
  },
  size: integer(SIZES.least, SIZES.most),
  width: integer(SIZES.least, SIZES.most),
  duration: {
    wanted: `a number of seconds from ${DURATIONS.least} to ${DURATIONS.most}`,
    accepts: (value) => typeof value === "number" && value >= DURATIONS.least && value <= DURATIONS.most,
  },
  marks: { wanted: "a list, such as [{ ring: [1, 2] }]", accepts: Array.isArray },
  heading: string,
  bare: oneOf([true, false]),
  skin: oneOf(SKINS),
  axes: string,
  theme: oneOf(["light", "dark"]),
  speed: {
    wanted: "a number from 0.1 to 10",
    accepts: (value) => typeof value === "number" && value >= 0.1 && value <= 10,
  },
  mode: oneOf(MODES),
  strategy: oneOf(strategies()),
  mistake: oneOf(mistakes(defaultProblem(), "").map(({ id }) => id)),
  variant: integer(0),
  recording: string,
  route: oneOf(ROUTES),
  visited: oneOf(["pair", "red"]),
  order: oneOf(directionOrders()),
  problem: oneOf(problems()),
  lang: oneOf(m.LANGUAGES),
  layout: oneOf(layoutsOf(format)),
  step: integer(0),
  from: integer(0),
  to: integer(0),
  coordinates: oneOf([true, false]),
  answer: oneOf(["shown", "hidden"]),
  captions: {
    wanted: 'sentences by step, such as { 2: "text" }',
    accepts: (value) =>
      Object(value) === value &&
      Object.entries(Object(value)).every(
        ([step, text]) => /^(0|[1-9]\d*)$/.test(step) && string.accepts(text),
      ),
  },
});

/**
 * @param {Format} format
 * @param {BoardInput} board
 * @param {ImageOptions} options
 * @param {Record<string, Rule>} [moreRules]
 * @returns {import("../engine/tools/images.js").ImageRequest}
 */
export function imageRequest(format, board, options, moreRules) {
  checkStarted();
  checkOptions(options, { ...rules(format), ...moreRules });
  const { problem = defaultProblem(), lang = "", mistake, variant, step, recording } = options;
  const { heading, bare = false, skin = SKINS[0], axes, duration, width } = options;
  const { mode, moves, strategy, order, coordinates = Boolean(axes), from, to, captions } = options;
  const ownBoard = mistakes(problem, "").find(({ id }) => id === mistake)?.board;
  const code =
    recording === undefined ? encode((board === "" && ownBoard) || board) : listing(recording, lang).board;
  return {
    board: code,
    problem,
    lang,
    options: {
      ...{ mode, moves, strategy, mistake, variant, recording, order, coordinates, step, from, to },
      ...{ heading, bare, skin, axes, duration, width },
      marks: readMarks(JSON.stringify(options.marks ?? []), code, speaker(lang || m.LANGUAGES[0])),
      layout: options.layout ?? (step === undefined ? layoutsOf(format)[0] : "still"),
      route: options.route ?? ROUTES[0],
      remembersOnlyRed: options.visited === "red",
      captions: { ...captions },
      hidesAnswer: options.answer === "hidden",
      isDark: options.theme === "dark",
    },
  };
}
