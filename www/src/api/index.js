// The public API. Its types and documentation are in ../types.d.ts.

export { init } from "../engine.js";
export { BoardError } from "../errors.js";
export { generate } from "./generate.js";
export { toGif, toSvg } from "./images.js";
export { answer, encode, parse, parseAll, solve, solveAsync, tilt } from "./solving.js";
export { trace } from "./trace.js";
