// marble-escape-full.js, and the package's /element.

import { convertBlocks } from "../element/blocks.js";
import { define } from "../element/define.js";
import { LESSONS } from "../element/lessons.js";
import { isSupported } from "../element/outdated.js";

define(LESSONS);
// A module has no script tag, and leaves its page's blocks alone.
const tag = globalThis.document?.currentScript;
if (tag && !tag.hasAttribute("data-manual") && isSupported()) convertBlocks();
