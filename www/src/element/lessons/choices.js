// mode="choices": the four tilts from a state, each with its result.

import { runsView } from "../runs.js";

export default runsView("choices");
