// The views that the small script leaves out.

import { draw } from "../../engine/figures.js";
import { VIEWS } from "./index.js";
import { mistakeView } from "./mistake.js";
import { lessons } from "./optional.js";
import { searchView } from "./search/index.js";
import { cellsView, slowTiltView } from "./slow-views.js";

const LESSONS = { search: searchView, tilt: slowTiltView, cells: cellsView, mistake: mistakeView };

export function addLessons() {
  for (const [name, view] of Object.entries(LESSONS)) VIEWS[name].view = view;
  lessons.drawDeadEnd = (context, look) => draw("dead-end", context, look);
}
