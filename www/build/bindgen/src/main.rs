//! `bindgen INPUT.wasm OUT_DIR [--light]`: writes the JavaScript bindings for a wasm module.
//!
//! This stands in for wasm-bindgen-cli. It builds far sooner, and `Cargo.lock` keeps it at the
//! same version as the `wasm-bindgen` crate, which the two must share.

mod slim;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir, flags @ ..] = args.as_slice() else {
        bail!("usage: bindgen INPUT.wasm OUT_DIR [--light]")
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    slim::drop_unused_closures(output.wasm_mut());
    let mut renames = String::new();
    if flags == ["--light"] {
        slim::drop_formatting(output.wasm_mut())?;
        let pairs = slim::shorten_names(output.wasm_mut()).into_iter();
        renames =
            pairs.map(|(long, short)| format!("{long:?}:{short:?}")).collect::<Vec<_>>().join(",");
    }
    output.emit(out_dir)?;
    Ok(std::fs::write(format!("{out_dir}/renames.json"), format!("{{{renames}}}"))?)
}
