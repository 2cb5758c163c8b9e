//! Sharing a list of inputs among the cores.

use super::child::is_interrupted;
use super::process::{Harness, Launch};
use i18n::Lang;
use judge::Run;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{io, thread};

pub(super) struct Pool {
    launch: Launch,
    limit: Duration,
    /// One for each core, with the harness that it is keeping warm.
    seats: Vec<Option<Harness>>,
    first_run: Option<Instant>,
}

impl Pool {
    pub(super) fn new(launch: Launch, limit: Duration, cores: usize) -> Self {
        Self { launch, limit, seats: (0..cores).map(|_| None).collect(), first_run: None }
    }

    /// Starts the first harness, and gives what it said of the source.
    pub(super) fn start(&mut self, lang: Lang) -> Result<Run, String> {
        let started = Harness::start(&self.launch);
        let (harness, built) = started.map_err(|error| self.launch.explain(&error, lang))?;
        self.seats[0] = Some(harness);
        Ok(built)
    }

    /// Hands each run to `record`, until that returns false.
    pub(super) fn run(
        &mut self,
        inputs: &[String],
        is_fresh: bool,
        lang: Lang,
        mut record: impl FnMut(usize, Run, Duration) -> bool,
    ) -> Result<(), String> {
        let Self { launch, limit, seats, first_run } = self;
        let (launch, limit, began) =
            (&*launch, *limit, *first_run.get_or_insert_with(Instant::now));
        let next = &AtomicUsize::new(0);
        thread::scope(|scope| {
            // With no buffer, no core starts on an input that has ceased to be wanted.
            let (sender, runs) = mpsc::sync_channel(0);
            for seat in seats {
                let sender = sender.clone();
                scope.spawn(move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        let input = inputs.get(index).filter(|_| !is_interrupted())?;
                        let run = run_one(launch, seat, input, is_fresh, limit);
                        let halts = run.as_ref().is_ok_and(|run| run.ending.halts());
                        if sender.send((index, run)).is_err() || halts {
                            return Some(());
                        }
                    }
                });
            }
            drop(sender);
            for (index, run) in runs {
                let run = run.map_err(|error| launch.explain(&error, lang))?;
                if !record(index, run, began.elapsed()) {
                    break;
                }
            }
            Ok(())
        })
    }
}

fn run_one(
    launch: &Launch,
    seat: &mut Option<Harness>,
    input: &str,
    is_fresh: bool,
    limit: Duration,
) -> io::Result<Run> {
    if !launch.is_harness {
        return launch.run(input, limit);
    }
    let harness = match seat.take().filter(|harness| !harness.is_spent && !is_fresh) {
        Some(harness) => harness,
        None => Harness::start(launch)?.0,
    };
    Ok(seat.insert(harness).run(input, limit))
}
