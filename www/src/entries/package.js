// The npm package.

export { generate } from "../api/generate.js";
export { answer, choices, encode, parse, parseAll, solve, solveAsync, tilt } from "../api/solving.js";
export { trace } from "../api/trace.js";
export * from "../api/types.js";
export { BoardError } from "../engine/errors.js";
export { init } from "../engine/start.js";
export { toGif, toPng, toSvg } from "../export/images.js";
export { renderMarkdown } from "../markdown/api.js";
export { PostError } from "../markdown/platforms.js";
