// judge.js: the session and its runners, which the playground loads when it is first asked to judge.

export { paintHeld } from "../engine/held.js";
export { checkJava, linkedReports, newSession } from "../engine/session.js";
export { init } from "../engine/start.js";
export { DownloadError } from "../runners/download.js";
export { judge } from "../runners/judge.js";
export { unpackReport } from "../runners/linked.js";
export { trace } from "../runners/python/index.js";
