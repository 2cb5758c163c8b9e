// mode="cells": one tilt, a cell at a time.

import { runsView } from "../runs.js";

export default runsView("cells", "me1-3x8-O1R2B");
