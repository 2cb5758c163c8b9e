//! Sharing a list of inputs among the cores.

use super::child::is_interrupted;
use super::meter::Allowance;
use super::process::Harness;
use super::workspace::Program;
use i18n::Lang;
use judge::{Isolation, Run};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{io, thread};

pub(super) struct Pool {
    program: Program,
    allowance: Allowance,
    /// One for each core, with the harness that it is keeping warm.
    seats: Vec<Option<Harness>>,
    first_run: Option<Instant>,
}

impl Pool {
    pub(super) fn new(program: Program, allowance: Allowance, cores: usize) -> Self {
        Self { program, allowance, seats: (0..cores).map(|_| None).collect(), first_run: None }
    }

    /// Goes on with another build. The session's clock doesn't start again.
    pub(super) fn replace(&mut self, program: Program, cores: usize) {
        *self = Self { first_run: self.first_run, ..Self::new(program, self.allowance, cores) };
    }

    /// Starts the first harness, and gives what it said of the source.
    pub(super) fn start(&mut self, lang: Lang) -> Result<Run, String> {
        let Some(launch) = &self.program.harness else { return Ok(Run::default()) };
        let (harness, built) =
            Harness::start(launch).map_err(|error| launch.explain(&error, lang))?;
        self.seats[0] = Some(harness);
        Ok(built)
    }

    /// Hands each run to `record`, until that returns false.
    pub(super) fn run(
        &mut self,
        inputs: &[String],
        isolation: Isolation,
        lang: Lang,
        mut record: impl FnMut(usize, Run, Duration) -> bool,
    ) -> Result<(), String> {
        let program = &self.program;
        let allowance = self.allowance;
        let began = *self.first_run.get_or_insert_with(Instant::now);
        let next = &AtomicUsize::new(0);
        thread::scope(|scope| {
            // With no buffer, no core starts on an input that has ceased to be wanted.
            let (sender, runs) = mpsc::sync_channel(0);
            for seat in &mut self.seats {
                let sender = sender.clone();
                scope.spawn(move || {
                    loop {
                        let index = next.fetch_add(1, Ordering::Relaxed);
                        if is_interrupted() {
                            return None;
                        }
                        let input = inputs.get(index)?;
                        let run = run_one(program, seat, input, isolation, allowance);
                        let halts = run.as_ref().is_ok_and(|run| run.ending.halts());
                        if sender.send((index, run)).is_err() || halts {
                            return Some(());
                        }
                    }
                });
            }
            drop(sender);
            for (index, run) in runs {
                let run = run.map_err(|error| program.alone.explain(&error, lang))?;
                // A run that Ctrl+C has cut short says nothing about the program.
                if is_interrupted() || !record(index, run, began.elapsed()) {
                    break;
                }
            }
            Ok(())
        })
    }
}

fn run_one(
    program: &Program,
    seat: &mut Option<Harness>,
    input: &str,
    isolation: Isolation,
    allowance: Allowance,
) -> io::Result<Run> {
    let harness = if isolation == Isolation::Alone { None } else { program.harness.as_ref() };
    let Some(launch) = harness else {
        return program.run_alone(input, allowance);
    };
    let is_fresh = isolation == Isolation::Fresh;
    let harness = match seat.take().filter(|harness| !harness.is_spent && !is_fresh) {
        Some(harness) => harness,
        None => Harness::start(launch)?.0,
    };
    Ok(seat.insert(harness).run(input, allowance))
}
