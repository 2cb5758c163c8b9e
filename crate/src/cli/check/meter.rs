//! The CPU time and the memory of a run, over the program and every process that it starts.
//!
//! Sampling works alike on every system, which the systems' own limits don't.

use super::child::is_interrupted;
use judge::{End, Run};
use std::collections::HashMap;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Most runs are over sooner than this, and are timed by the clock alone.
const TICK: Duration = Duration::from_millis(50);

/// What one run may use.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) cpu: Duration,
    pub(super) megabytes: u32,
}

impl Allowance {
    /// For a compiler or a probe. It stops only one that has run away.
    pub(super) const FOR_TOOLS: Self = Self { cpu: Duration::from_secs(120), megabytes: 4096 };

    /// A program that sleeps or waits uses no CPU, so it is stopped by the clock, much later.
    fn by_clock(self) -> Duration {
        (self.cpu * 10).min(self.cpu + Duration::from_secs(60))
    }
}

pub(super) struct Meter {
    allowance: Allowance,
    started: Instant,
    root: Pid,
    /// Each process of the tree, with the CPU time that it had used at the last sample.
    tree: HashMap<Pid, Duration>,
    sampled: Instant,
    cpu: Duration,
    bytes: u64,
}

impl Meter {
    pub(super) fn start(process: u32, allowance: Allowance) -> Self {
        let now = Instant::now();
        Self {
            allowance,
            started: now,
            root: Pid::from_u32(process),
            tree: HashMap::new(),
            sampled: now,
            cpu: Duration::ZERO,
            bytes: 0,
        }
    }

    pub(super) fn ms(&self) -> f64 {
        (self.cpu + self.sampled.elapsed().min(TICK)).as_secs_f64() * 1000.0
    }

    /// Whether the run must be stopped.
    pub(super) fn is_spent(&mut self) -> bool {
        if self.sampled.elapsed() >= TICK {
            self.sample();
        }
        self.is_out_of_memory()
            || self.cpu > self.allowance.cpu
            || self.started.elapsed() > self.allowance.by_clock()
            || is_interrupted()
    }

    /// How a run ended that had to be stopped.
    pub(super) fn stopped_run(&self) -> Run {
        if self.is_out_of_memory() {
            return Run { ending: End::OutOfMemory, ms: self.ms(), ..Default::default() };
        }
        let was_idle = self.cpu <= self.allowance.cpu;
        let time = if was_idle { self.started.elapsed() } else { self.cpu };
        Run {
            ending: End::TimedOut,
            status: if was_idle { "idle" } else { "" }.into(),
            ms: time.as_secs_f64() * 1000.0,
            ..Default::default()
        }
    }

    /// The next message, unless the run must be stopped first.
    pub(super) fn receive<T>(&mut self, from: &Receiver<T>) -> Result<T, RecvTimeoutError> {
        loop {
            match from.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) if !self.is_spent() => {}
                result => return result,
            }
        }
    }

    fn is_out_of_memory(&self) -> bool {
        self.bytes >> 20 > self.allowance.megabytes.into()
    }

    fn sample(&mut self) {
        let mut system = System::new();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);

        let is_first = self.tree.is_empty();
        self.tree.entry(self.root).or_default();
        self.adopt_children(&system);
        let mut used = Duration::ZERO;
        self.bytes = 0;
        for (id, known) in &mut self.tree {
            let Some(process) = system.process(*id) else { continue };
            let total = Duration::from_millis(process.accumulated_cpu_time());
            used += total.saturating_sub(*known);
            *known = total;
            self.bytes += process.memory();
        }
        // A harness has worked before this run, so its first total says nothing about the run.
        self.cpu += if is_first { TICK } else { used };
        self.sampled = Instant::now();
    }

    /// A process stays in the tree once it has been seen there, even if its parent ends.
    fn adopt_children(&mut self, system: &System) {
        loop {
            let size = self.tree.len();
            for (&id, process) in system.processes() {
                if process.parent().is_some_and(|parent| self.tree.contains_key(&parent)) {
                    self.tree.entry(id).or_default();
                }
            }
            if self.tree.len() == size {
                return;
            }
        }
    }
}
