// The tutorial follows the theme chosen in the playground.

import { define } from "../element/define.js";
import { LESSONS } from "../element/lessons.js";
import { init } from "../engine/start.js";
import { stored } from "../page/stored.js";
import { followReader } from "../page/tutorial/contents.js";
import { addTabs, offerMistakes } from "../page/tutorial/listings.js";
import { askQuestions } from "../page/tutorial/questions.js";

const theme = stored("theme") ?? "auto";
document.documentElement.dataset.theme = theme;

for (const player of document.querySelectorAll("marble-escape")) {
  player.setAttribute("theme", theme);
}
followReader();
askQuestions();
addTabs();
define(LESSONS);
// If the wasm can't start, each player says so.
init().then(offerMistakes, () => {});
