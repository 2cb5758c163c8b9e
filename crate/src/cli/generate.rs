//! `marble-escape generate` and `marble-escape hardest`.

use super::{Verdict, number, other, print, warn};
use crate::code::encode;
use crate::generate::hardest::{self, LARGEST_ENUMERATED, Record};
use crate::generate::{Generator, Request, SIDES};
use lexopt::Arg::Long;
use lexopt::Parser;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU32;

const LAYOUTS_BETWEEN_REPORTS: u32 = 200_000;

pub(super) fn run(mut args: Parser) -> Verdict {
    let seed = RandomState::new().hash_one(()) >> 32;
    let mut request = Request { rows: 10, cols: 10, tilts: 10, seed, max_layouts: None };
    while let Some(arg) = args.next()? {
        match arg {
            Long("rows") => request.rows = number(&mut args, "--rows")?,
            Long("cols") => request.cols = number(&mut args, "--cols")?,
            Long("tilts") => request.tilts = number(&mut args, "--tilts")?,
            Long("seed") => request.seed = number(&mut args, "--seed")?,
            Long("max-layouts") => request.max_layouts = Some(number(&mut args, "--max-layouts")?),
            _ => return other(arg),
        }
    }
    let (wanted, seed) = (request.tilts, request.seed);
    let mut generator = Generator::new(request)?;
    while !generator.advance() {
        if generator.layouts.is_multiple_of(LAYOUTS_BETWEEN_REPORTS) {
            warn(format_args!(
                "{} of {} layouts, {} tilts so far",
                generator.layouts,
                generator.budget,
                generator.tilts()
            ));
        }
    }
    let (board, tilts) = generator.best.as_ref().ok_or("no board was found")?;
    if generator.is_met() {
        warn(format_args!("note: The shortest win takes {tilts}. The seed is {seed}."));
        print(board)?;
    } else {
        let (layouts, code) = (generator.layouts, encode(board));
        warn(format_args!(
            "error (gave-up): {layouts} layouts gave no board of {wanted} tilts. The longest takes {tilts}: {code}"
        ));
    }
    Ok(generator.is_met())
}

pub(super) fn run_hardest(mut args: Parser) -> Verdict {
    let (mut side, mut seed, mut runs, mut layouts) = (10, 1, 40, 400_000);
    while let Some(arg) = args.next()? {
        match arg {
            Long("size") => side = number(&mut args, "--size")?,
            Long("seed") => seed = number(&mut args, "--seed")?,
            Long("runs") => runs = number::<NonZeroU32>(&mut args, "--runs")?.get(),
            Long("layouts") => layouts = number::<NonZeroU32>(&mut args, "--layouts")?.get(),
            _ => return other(arg),
        }
    }
    if !(4..=*SIDES.end()).contains(&side) {
        return Err(format!("--size takes 4 to {}, not {side}", SIDES.end()).into());
    }
    let report = |job: u32, jobs: u32, record: &Record| {
        let code = record.board.as_ref().map(encode).unwrap_or_default();
        warn(format_args!("run {} of {jobs}: {} tilts {code}", job + 1, record.tilts));
    };
    let (record, label) = if side <= LARGEST_ENUMERATED {
        (hardest::enumerate(side, report), "proved longest")
    } else {
        (hardest::anneal(side, seed, runs, layouts, report), "longest found")
    };
    let board = record.board.ok_or("no board was found")?;
    warn(format_args!("{label}: {} tilts, {}", record.tilts, encode(&board)));
    print(board)?;
    Ok(true)
}
