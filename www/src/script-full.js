// marble-escape-full.js: the classic script with the search view and the mistakes as well.

import { BASIC_MODES, define } from "./element/define.js";
import { TEACHING_MODES } from "./teach/index.js";

define({ ...BASIC_MODES, ...TEACHING_MODES });
