//! `marble-escape generate` and `marble-escape hardest`.

use super::{Success, print, warn};
use clap::builder::RangedU64ValueParser;
use i18n::{Lang, say};
use puzzle::search::generate::hardest::{self, LARGEST_ENUMERATED, Record};
use puzzle::search::generate::{Generator, SIDES, Specification};
use puzzle::text::encode;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU32;

/// A report for every layout would take longer than the search.
const LAYOUTS_BETWEEN_REPORTS: u32 = 200_000;

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(long, value_name = "N", default_value_t = 10)]
    rows: usize,
    #[arg(long, value_name = "N", default_value_t = 10)]
    cols: usize,
    #[arg(long, value_name = "N", default_value_t = 10)]
    tilts: usize,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(long, value_name = "N")]
    max_layouts: Option<u32>,
}

pub(super) fn run(
    Options { rows, cols, tilts: wanted, seed, max_layouts }: Options,
    lang: Lang,
) -> Success {
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32);
    let request = Specification { rows, cols, tilts: wanted, seed, max_layouts };
    let mut generator = Generator::new(request).map_err(|error| error.message(lang))?;
    while !generator.advance() {
        let Generator { layouts, budget, .. } = generator;
        if layouts.is_multiple_of(LAYOUTS_BETWEEN_REPORTS) {
            warn(say!(lang, cliGenerating, layouts, budget, tilts = generator.tilts()));
        }
    }
    let (board, tilts) = generator.best.as_ref().ok_or_else(|| say!(lang, cliNothingFound))?;
    if generator.is_met() {
        warn(say!(lang, cliNote, message = say!(lang, cliGenerated, tilts, seed)));
        print(board)?;
    } else {
        let message = say!(
            lang,
            cliNotGenerated,
            layouts = generator.layouts,
            wanted,
            tilts,
            code = encode(board)
        );
        warn(say!(lang, cliCodedError, code = "gave-up", message));
    }
    Ok(generator.is_met())
}

#[derive(clap::Args)]
pub(super) struct HardestOptions {
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(4..=*SIDES.end() as u64))]
    size: usize,
    #[arg(long, value_name = "N", default_value = "40")]
    runs: NonZeroU32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    walkers: usize,
    #[arg(long, value_name = "N", default_value = "400000")]
    layouts: NonZeroU32,
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

pub(super) fn run_hardest(
    HardestOptions { size, runs, walkers, layouts, seed }: HardestOptions,
    lang: Lang,
) -> Success {
    let report = |job: u32, runs: u32, record: &Record| {
        let code = record.board.as_ref().map(encode).unwrap_or_default();
        warn(say!(lang, cliHardestRun, run = job + 1, runs, tilts = record.tilts, code));
    };
    let (Record { tilts, board }, claim) = if size <= LARGEST_ENUMERATED {
        (hardest::enumerate(size, report), say!(lang, hardestProved))
    } else {
        let record = hardest::anneal(size, seed, runs.get(), walkers, layouts.get(), report);
        (record, say!(lang, hardestFound))
    };
    let board = board.ok_or_else(|| say!(lang, cliNothingFound))?;
    warn(say!(lang, cliHardest, claim, tilts, code = encode(&board)));
    print(board)?;
    Ok(true)
}
