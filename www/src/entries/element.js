// The two scripts for blogs, and the package's /element.

import { define } from "../element/define.js";

define();
