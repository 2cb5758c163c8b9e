// marble-escape-full.js, and the package's /element.

import { define } from "../element/define.js";
import { LESSONS } from "../element/lessons.js";

define(LESSONS);
