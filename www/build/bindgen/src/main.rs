//! `bindgen INPUT.wasm OUT_DIR NAME [--no-formatting]`: writes the JavaScript bindings for a wasm module.
//!
//! This stands in for wasm-bindgen-cli. It builds far sooner, and `Cargo.lock` keeps it at the
//! same version as the `wasm-bindgen` crate, which the two must share.

use anyhow::{Result, bail};
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

/// A panic in wasm traps with nowhere to print, so the code that words its message is dead weight.
const PANICS: [&str; 9] = [
    "core::panicking::",
    "std::panicking::",
    "core::cell::panic_",
    "slice_error_fail",
    "slice_index_fail",
    "unwrap_failed",
    "expect_failed",
    "handle_alloc_error",
    "capacity_overflow",
];
/// So is all of `core::fmt` in a module that never formats, but the function table keeps it alive.
const FORMATTING: [&str; 1] = ["core::fmt::"];

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir, name, flags @ ..] = args.as_slice() else {
        bail!("usage: bindgen INPUT.wasm OUT_DIR NAME [--no-formatting]")
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trap_in(output.wasm_mut(), &PANICS);
    if flags == ["--no-formatting"] {
        trap_in(output.wasm_mut(), &FORMATTING);
    }
    output.emit(out_dir)
}

/// Makes every function whose name has one of these parts trap at once, so that wasm-opt can drop
/// all that it called.
fn trap_in(module: &mut Module, parts: &[&str]) {
    let is_doomed = |name: &String| parts.iter().any(|part| without_hashes(name).contains(part));
    let ids = module.funcs.iter_local().map(|(id, _)| id);
    let doomed: Vec<_> =
        ids.filter(|&id| module.funcs.get(id).name.as_ref().is_some_and(is_doomed)).collect();
    for id in doomed {
        let function = module.funcs.get_mut(id).kind.unwrap_local_mut();
        let mut body = function.builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

/// `core[c593…]::panicking` as `core::panicking`.
fn without_hashes(name: &str) -> String {
    name.split(['[', ']']).step_by(2).collect()
}
