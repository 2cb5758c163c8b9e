// The views that the full script adds.

import { addStyles } from "../element/frame.js";
import { STRINGS } from "../element/strings.js";
import { init } from "../engine.js";
import { chosenMistake, mistakeView } from "./mistake.js";
import { searchView } from "./search.js";
import { slowTiltView } from "./slow-tilt.js";
import css from "./teach.shadow.css";

/** @import { Mode } from "../element/element.js" */

/**
 * The element may belong to the small script, whose engine is not the one that these views use.
 * @type {(view: Mode["view"]) => Mode["view"]}
 */
const prepared = (view) => async (context) => {
  addStyles(context.host, css);
  await init();
  context.signal.throwIfAborted();
  return view(context);
};

/** @type {Record<string, Mode>} */
export const TEACHING_MODES = {
  search: { view: prepared(searchView) },
  tilt: { view: prepared(slowTiltView), defaultBoard: async () => "me1-4x9-3B2R-wwwwwOw" },
  mistake: {
    view: prepared(mistakeView),
    defaultBoard: (host, lang) => init().then(() => chosenMistake(host, lang, STRINGS[lang]).board),
  },
};
