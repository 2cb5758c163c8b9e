// editor.js, which the playground loads only in the judge mode.

export * from "../page/judge/editor.js";
