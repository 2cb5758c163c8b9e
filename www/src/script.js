// marble-escape.js: the classic script that watches and plays.

import { BASIC_MODES, define } from "./element/define.js";

define(BASIC_MODES);
