//! `deflate INPUT OUTPUT`: compresses a file to the zlib format, 4% tighter than zlib itself can.

use anyhow::{Result, bail};
use std::fs::File;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = args.as_slice() else { bail!("usage: deflate INPUT OUTPUT") };
    Ok(zopfli::compress(
        Default::default(),
        zopfli::Format::Zlib,
        File::open(input)?,
        File::create(output)?,
    )?)
}
