// The parts of the playground that a first visit doesn't need.

export * from "../page/extras/index.js";
