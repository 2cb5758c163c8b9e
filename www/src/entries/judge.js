// judge.js, which the playground loads only in the judge mode.

export * from "../runners/index.js";
