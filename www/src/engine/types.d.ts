// The types that wasm-bindgen and tsify generate from Rust's.

export type * from "#bindings";
