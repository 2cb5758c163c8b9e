// mode="tilt": why the leading marble must move first.

import { runsView } from "../runs.js";

export default runsView("tilt", "me1-4x9-3B2R-wwwwwOw");
