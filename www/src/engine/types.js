// The types that wasm-bindgen and tsify generate from Rust's.

/** @typedef {import("#bindings").Artwork} Artwork */
/** @typedef {import("#bindings").Assessment} Assessment */
/** @typedef {import("#bindings").Beat} Beat */
/** @typedef {import("#bindings").Board} Board */
/** @typedef {import("#bindings").Caption} Caption */
/** @typedef {import("#bindings").Direction} Direction */
/** @typedef {import("#bindings").Drawing} Drawing */
/** @typedef {import("#bindings").Ending} Ending */
/** @typedef {import("#bindings").Entry} Entry */
/** @typedef {import("#bindings").ErrorCode} ErrorCode */
/** @typedef {import("#bindings").Facts} Facts */
/** @typedef {import("#bindings").Figure} Figure */
/** @typedef {import("#bindings").Mark} Mark */
/** @typedef {import("#bindings").Misreading} Misreading */
/** @typedef {import("#bindings").Note} Note */
/** @typedef {import("#bindings").Obstacle} Obstacle */
/** @typedef {import("#bindings").Outcome} Outcome */
/** @typedef {import("#bindings").Pos} Pos */
/** @typedef {import("#bindings").Slide} Slide */
/** @typedef {import("#bindings").Solution} Solution */
/** @typedef {import("#bindings").Spot} Spot */
/** @typedef {import("#bindings").Status} Status */
/** @typedef {import("#bindings").Strategy} Strategy */
/** @typedef {import("#bindings").Tilted} Tilted */
/** @typedef {import("#bindings").Trace} Trace */
/** @typedef {import("#bindings").TraceEvent} TraceEvent */

export {};
