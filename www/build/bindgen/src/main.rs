//! `bindgen INPUT.wasm OUT_DIR`: writes the JavaScript bindings for a wasm module.
//!
//! This stands in for wasm-bindgen-cli. It builds far sooner, and `Cargo.lock` keeps it at the
//! same version as the `wasm-bindgen` crate, which the two must share.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir] = args.as_slice() else { bail!("usage: bindgen INPUT.wasm OUT_DIR") };
    Bindgen::new()
        .input_path(input)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)
}
