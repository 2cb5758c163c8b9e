// `import "marble-escape/element"`

import "./script.js";
