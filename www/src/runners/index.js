// All that the page asks of the judge. It is bundled apart, with an engine of its own, so import it only for its types.

export { paintHeld } from "../engine/held.js";
export { checkJava, linkedReports, newSession } from "../engine/session.js";
export { init } from "../engine/start.js";
export { csv, statement, unjudged } from "../engine/teaching.js";
export { zipPackage } from "../export/package.js";
export { judge } from "./judge.js";
export { unpackReport } from "./linked.js";
export { trace } from "./python/index.js";
