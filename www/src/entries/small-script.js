// marble-escape.js, which watches and plays.

import { define } from "../element/define.js";

define();
