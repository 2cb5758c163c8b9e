//! `bindgen INPUT.wasm OUT_DIR [--trap-panics]`: writes the JavaScript bindings for a wasm module.
//!
//! This stands in for wasm-bindgen-cli. It builds far sooner, and `Cargo.lock` keeps it at the
//! same version as the `wasm-bindgen` crate, which the two must share.

use anyhow::{Result, bail};
use walrus::{Data, FunctionKind, Module};
use wasm_bindgen_cli_support::Bindgen;

/// The functions of `core` that word a panic's message.
const PANICS: [&str; 7] = [
    "::panicking::",
    "::cell::panic_",
    "::option::unwrap_failed",
    "::option::expect_failed",
    "::result::unwrap_failed",
    "::slice::index::slice_index_fail",
    "::str::slice_error_fail",
];

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir, flags @ ..] = args.as_slice() else {
        bail!("usage: bindgen INPUT.wasm OUT_DIR [--trap-panics]")
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    if flags == ["--trap-panics"] {
        trap_panics(output.wasm_mut());
    }
    output.emit(out_dir)
}

/// An engine with no panic hook words each message and then drops it. Trapping at once ends the
/// same way, and lets wasm-opt remove the wording.
fn trap_panics(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let is_panic = name.starts_with("core") && PANICS.iter().any(|path| name.contains(path));
        if is_panic && let FunctionKind::Local(local) = &mut function.kind {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    // Nothing now reads the names of the source files, and zeros compress to nothing.
    let segments: Vec<_> = module.data.iter().map(Data::id).collect();
    for id in segments {
        for text in module.data.get_mut(id).value.split_mut(|&byte| byte == 0) {
            if text.ends_with(b".rs") && text.iter().all(u8::is_ascii_graphic) {
                text.fill(0);
            }
        }
    }
}
