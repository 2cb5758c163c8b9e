// marble-escape-full.js, and the package's /element.

import { define } from "../element/define.js";
import { addLessons } from "../element/views/lessons.js";

addLessons();
define();
