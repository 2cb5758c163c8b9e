// marble-escape.js: the classic script that watches and plays.

import { define } from "./element/define.js";
import { playView } from "./element/play.js";
import { watchView } from "./element/watch.js";

define({ watch: watchView, play: playView });
