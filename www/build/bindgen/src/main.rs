//! `bindgen INPUT.wasm OUT_DIR NAME`: writes the JavaScript bindings for a wasm module.
//!
//! This stands in for wasm-bindgen-cli. It builds far sooner, and `Cargo.lock` keeps it at the
//! same version as the `wasm-bindgen` crate, which the two must share.

use anyhow::{Result, bail};
use walrus::Module;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir, name] = args.as_slice() else {
        bail!("usage: bindgen INPUT.wasm OUT_DIR NAME")
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    silence_panics(output.wasm_mut());
    output.emit(out_dir)
}

/// A panic in wasm traps with nowhere to print, so the code that would word its message is dead
/// weight. Trapping at once lets wasm-opt drop it.
fn silence_panics(module: &mut Module) {
    let panics = [
        "core::panicking::",
        "slice_error_fail",
        "slice_index_fail",
        "unwrap_failed",
        "expect_failed",
        "handle_alloc_error",
        "std::panicking::",
        "core::cell::panic_",
        "BorrowError as",
        "BorrowMutError as",
        "capacity_overflow",
    ];
    let doomed: Vec<_> =
        (module.funcs.iter_local().map(|(id, _)| id))
            .filter(|&id| {
                module.funcs.get(id).name.as_ref().is_some_and(|name| {
                    panics.iter().any(|part| without_hashes(name).contains(part))
                })
            })
            .collect();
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
