//! `marble-escape package`: writes a problem package into a folder.

use super::{Success, problem, warn};
use i18n::{Lang, say};
use judge::package::{PackageOptions, files};
use puzzle::job::Job;
use puzzle::rules::Problem;
use std::fs;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long, value_name = "N", default_value = "13460", value_parser = problem)]
    problem: Problem,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[arg(long)]
    flat: bool,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn run(Options { problem, out, flat, seed }: Options, lang: Lang) -> Success {
    // Tests of another seed would be left among the new ones.
    if fs::read_dir(&out).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(say!(lang, packageNotEmpty, path = out.display()).into());
    }
    // A default seed would be public, and so would its tests. The page takes a seed of 32 bits.
    let seed = seed.unwrap_or_else(|| fastrand::u32(..).into());
    let files = Job::new(files(PackageOptions { problem, seed, is_flat: flat, lang })).finish();
    for file in &files {
        let path = out.join(&file.path);
        let written = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, &file.text));
        written.map_err(|error| say!(lang, cliUnwritable, path = path.display(), error))?;
    }
    let count = files.iter().filter(|file| file.path.ends_with(".in")).count();
    warn(say!(lang, packageWritten, count, path = out.display(), seed));
    if flat && problem.prints_moves() {
        warn(say!(lang, cliNote, message = say!(lang, packageFlatMoves)));
    }
    Ok(true)
}
